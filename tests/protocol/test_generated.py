from pathlib import Path

from tablee.protocol.reference.__main__ import generated

ROOT = Path(__file__).parents[2]


def test_the_generated_files_are_up_to_date():
    stale = [path for path, content in generated().items() if (ROOT / path).read_text("utf-8") != content]
    assert not stale, "Run `make generate`."
