"""`make generate`: writes the generated files of a checkout, from its root."""

from pathlib import Path

from tablee.engines.registry import built_in

from .typescript import typescript


def generated() -> dict[str, str]:
    """Each file's content, by its path."""
    return {"client/connection/src/types.ts": typescript(built_in())}


if __name__ == "__main__":
    for path, content in generated().items():
        Path(path).write_text(content, encoding="utf-8")
