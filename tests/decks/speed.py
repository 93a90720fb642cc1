"""Prints the processor time that reading takes, by the number of rows: python -m tests.decks.speed"""

import time

from tests.decks.samples import as_bytes, read, workbook

SIZES = (2_000, 20_000)
RUNS = 3


def lines(form, header=""):
    return lambda rows: header + "".join(form.format(n, *row) + "\n" for n, row in enumerate(rows, 1))


FILES = {
    "CSV, with a header": ("timeline", lines("{1},{2}", "text,year\n")),
    "CSV, without": ("timeline", lines("{1},{2}")),
    "xlsx, with a header": ("timeline", lambda rows: workbook(("text", "year"), *rows)),
    "xlsx, without": ("timeline", lambda rows: workbook(*rows)),
    "typed lines": ("timeline", lines("{0}. {1} - {2}")),
    "questions, without": ("quiz", lines("{1};x;{2};y;2,5;z;7")),
}


def event(number):
    place = "".join(chr(ord("a") + number // 26**power % 26) for power in range(4))
    return f"The mill at {place} is rebuilt", 1500 + number * 37 % 520


def seconds(game, content, size):
    start = time.process_time()
    assert len(read(game, content).cards) == size
    return time.process_time() - start


if __name__ == "__main__":
    for name, (game, write) in FILES.items():
        contents = {size: as_bytes(write(list(map(event, range(size))))) for size in SIZES}
        best = [min(seconds(game, contents[size], size) for _ in range(RUNS)) for size in SIZES]
        print(name, *(f"{took:.2f} s" for took in best), sep="\t")
