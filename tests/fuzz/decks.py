"""Fuzzes the readers of decks with atheris, which the project does not install. Not part of `make test`.

python tests/fuzz/decks.py text|sheet|ods|zip|picture CORPUS_FOLDER -max_total_time=120

A reader may refuse, or give sound cards that its draft and their export give again. Anything else is a find:
keep it as a test in tests/decks.
"""

import io
import json
import math
import sys
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["tablee", "zipfile"]):
    import zipfile

    from tablee.protocol.values import pack
    from tablee.server.decks import album, limits, ods, xlsx  # noqa: F401
    from tablee.server.decks.export import export
    from tablee.server.decks.findings import BadDeck
    from tablee.server.decks.reading import read

from openpyxl import Workbook
from PIL import Image

from tablee.engines.registry import games
from tablee.engines.text import trimmed

TABLES = ("vip", "timeline", "quiz")
SHEET = "xl/worksheets/sheet1.xml"
TEXTS = (
    "texte;année\r\nSacre;1 804\r\nAlésia;52 av. J.-C.\r\nBastille;le 14 juillet 1789\n\nTotal",
    'sep=,\nTitle\n\ntext,year,notes\n"a, ""b""",vers 1450,\nc,14/07/1789,x\nd,="2.000",',
    "text;a;a_value;b;b_value;c;c_value;unit\nQ;x;1,234 km;y;2 000,5;z;-1.5e3;km",
    "1804\tSacre\n-52\tAlésia",
    "- Un fruit\n- Un oiseau, petit\n",
    "| text | year |\n|---|---|\n| A | 1789-07-14T10:00 |",
    "Nos dates\n\n1. 1938 Mamie\n2. Le bal (5 mai 1959)\n3. Alésia--52\n4. ?",
    "#separator:tab\n#html:true\n#tags column:3\n<b>A</b>&nbsp;b\t-0043-03-15T00:00:00Z\tx",
    "Quoi,Quand,Mois,Jour,Notes\n'=1,06/10/1789,10,6, x",
    "Sujets : île, jeu (a, b), outil, sport",
    '{"cards": [{"text": "A", "year": "07/1789", "image": "a.png"}, {"text": 1.5, "year": null}]}',
)


def check(game, content):
    deck = games()[game].deck
    try:
        draft = read(io.BytesIO(content), deck, draft=True)
        pack(draft)
        reading = read(io.BytesIO(content), deck)
    except BadDeck as refused:
        assert str(refused).isprintable(), refused
        return
    pack(reading)
    assert reading.cards
    assert all(warning.message.isprintable() for warning in reading.warnings)
    for card in reading.cards:
        deck.card(**card)
        for value in card.values():
            if isinstance(value, str):
                assert trimmed(value) == value != "", card
                assert len(value) <= limits.TEXT_LENGTH, card
            else:
                assert math.isfinite(value), card
    exported = export(games()[game], reading.cards, reading.pictures, "fr" if len(content) % 2 else "en")
    again = read(io.BytesIO(exported.content), deck)
    assert (again.cards, again.pictures) == (reading.cards, reading.pictures), (reading.cards, again.cards)
    if not reading.pictures:
        rows = [row.cells for row in draft.rows if not row.problem]
        saved = read(io.BytesIO(json.dumps({"cards": rows}).encode()), deck)
        assert saved.cards == reading.cards, (reading.cards, rows)


def zipped(files):
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        for name, member in files.items():
            archive.writestr(name, member)
    return content.getvalue()


def sample_workbook():
    book = Workbook()
    for row in (("text", "year"), ("A", 1804), ("B", 0.5), (True, "=B2"), ("_x000D_", 25405)):
        book.active.append(row)
    book.active["B3"].number_format, book.active["B5"].number_format = "0%", "yyyy-mm-dd"
    book.save(content := io.BytesIO())
    with zipfile.ZipFile(content) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def sample_pictures():
    exif = Image.Exif()
    exif[274], exif[306] = 6, "2019:07:14 10:15:00"
    for kind in ("PNG", "JPEG", "WEBP", "AVIF", "HEIF"):
        Image.new("RGB", (8, 6), "red").save(content := io.BytesIO(), kind, exif=exif.tobytes())
        yield content.getvalue()


ODS = (
    "<o:document-content"
    + "".join(
        f' xmlns:{n[:2] if n != "office" else "o"}="urn:oasis:names:tc:opendocument:xmlns:{n}:1.0"'
        for n in ("office", "table", "text")
    )
    + '><o:body><o:spreadsheet><ta:table ta:name="A"><ta:table-row ta:number-rows-repeated="2">'
    '<ta:table-cell><te:p>a<te:s te:c="2"/>b</te:p></ta:table-cell>'
    '<ta:table-cell o:value-type="date" o:date-value="1789-07-14"/>'
    '<ta:table-cell o:value-type="float" o:value="1.5" ta:number-columns-repeated="2"/>'
    "</ta:table-row></ta:table></o:spreadsheet></o:body></o:document-content>"
).encode()
BOOK = sample_workbook()
PICTURES = list(sample_pictures())
# A zip's checksums would stop nearly every change, so `sheet` and `picture` change one member and zip it.
TARGETS = {
    "text": (
        TABLES,
        [text.encode(code) for text in TEXTS for code in ("utf-8", "cp1252")],
        lambda data: data,
    ),
    "sheet": (("vip", "timeline"), [BOOK[SHEET]], lambda data: zipped({**BOOK, SHEET: data})),
    "ods": (("vip", "timeline"), [ODS], lambda data: zipped({"mimetype": "", "content.xml": data})),
    "zip": (
        ("timeline", "storyteller"),
        [zipped(BOOK), zipped({"é/a.png": PICTURES[0], "cards.csv": "text,year,image\nA,1,a"})],
        lambda data: data,
    ),
    "picture": (("storyteller", "timeline"), PICTURES, lambda data: zipped({"a": data})),
}


def main():
    readers, seeds, wrapped = TARGETS[sys.argv.pop(1)]

    def one_input(data):
        for game in readers:
            check(game, wrapped(data))

    with suppress(FileExistsError):
        (corpus := Path(sys.argv[1])).mkdir(parents=True)
        for number, seed in enumerate(seeds):
            (corpus / str(number)).write_bytes(seed)
    atheris.Setup(sys.argv, one_input)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
