"""Lists the public names of `tablee.protocol` and of the modules directly in `tablee.engines`.

Run with a release's Python, it prints the listing that `test_public_names.py` holds later code to.
"""

import ast
import inspect
import json
from importlib import import_module
from pathlib import Path

from tablee import engines, protocol


def modules():
    ours, games = Path(protocol.__file__).parent, Path(engines.__file__).parent
    for root, paths in [
        (ours, ours.rglob("*.py")),
        (games, [*games.glob("*.py"), *games.glob("*/__init__.py")]),
    ]:
        for path in sorted(paths):
            parts = path.relative_to(root.parent).with_suffix("").parts
            if parts[-1] != "__main__":
                yield import_module(".".join(("tablee", *parts)).removesuffix(".__init__"))


def defined_in(module):
    """Yields the names that a module defines or lists in `__all__`, and not those that it imports."""
    yield from getattr(module, "__all__", ())
    for node in ast.parse(Path(module.__file__).read_text("utf-8")).body:
        for named in [node, *getattr(node, "targets", ()), getattr(node, "target", None)]:
            if name := getattr(named, "name", None) or getattr(named, "id", None):
                yield name


def parameters(value):
    """Returns `name` or `name=default` for each parameter, after `*` if it can only be a keyword."""
    if not (inspect.isclass(value) or inspect.isfunction(inspect.unwrap(value))):
        return None
    try:
        found = inspect.signature(value).parameters.values()
    except ValueError:  # An exception or a TypedDict takes whatever its built-in base does.
        return None
    return [_parameter(one) for one in found]


def _parameter(one):
    mark = {one.KEYWORD_ONLY: "*", one.VAR_POSITIONAL: "...", one.VAR_KEYWORD: "**"}.get(one.kind, "")
    if one.default is one.empty:
        return mark + one.name
    return f"{mark}{one.name}={'<function>' if callable(one.default) else repr(one.default)}"


def listing():
    found = {}
    for module in modules():
        for name in defined_in(module):
            value = getattr(module, name)
            members = vars(value) if inspect.isclass(value) else ()
            for path, one in [([name], value), *(([name, m], getattr(value, m)) for m in members)]:
                if not any(part.startswith("_") for part in path):
                    found[f"{module.__name__}:{'.'.join(path)}"] = parameters(one)
    return found


if __name__ == "__main__":
    lines = [f"{json.dumps(name)}: {json.dumps(found)}" for name, found in sorted(listing().items())]
    print("{\n" + ",\n".join(lines) + "\n}")
