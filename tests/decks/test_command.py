import json
import subprocess

from tests.processes import TABLEE


def check(path, content=None):
    command = [TABLEE, "deck", "check", str(path), "--game", "timeline"]
    return subprocess.run(command, input=content, capture_output=True)


def test_cards_go_to_the_output_and_warnings_beside_it(tmp_path):
    (file := tmp_path / "dates.csv").write_bytes(
        "texte;année\r\nExpo 1889;1889\r\nAlésia;-52".encode("cp1252")
    )
    done = check(file)
    assert done.returncode == 0
    cards = [{"text": "Expo 1889", "year": 1889}, {"text": "Alésia", "year": -52}]
    assert list(map(json.loads, done.stdout.splitlines())) == cards
    assert done.stderr.startswith(b"warning: Row 2: The title seems to hold a year")


def test_a_refusal_gives_its_row_and_nothing_that_a_terminal_would_obey():
    done = check("/dev/stdin", b"text;year\nA;1\nB;\x1b[2Jsoon")
    assert (done.returncode, done.stdout) == (1, b"")
    assert done.stderr.decode().startswith("tablee: Row 3: “[2Jsoon” is not one year.")


def test_a_missing_file_is_told_in_one_line(tmp_path):
    done = check(tmp_path / "none.csv")
    assert (done.returncode, done.stderr.decode()) == (
        1,
        f"tablee: {tmp_path}/none.csv: No such file or directory\n",
    )
