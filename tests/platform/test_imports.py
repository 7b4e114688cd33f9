"""No module imports itself through others, in Python or in Prolog, even lazily."""

import ast
import graphlib
import re
from pathlib import Path

from afazio.support import paths

PACKAGE = Path(paths.__file__).parents[1]


def python_file(module):
    path = PACKAGE.parent.joinpath(*module.split("."))
    return next((f for f in (path / "__init__.py", path.with_suffix(".py")) if f.is_file()), None)


def python_imports(file):
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (python_file(alias.name) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                yield python_file(f"{node.module}.{alias.name}") or python_file(node.module)


def prolog_imports(file):
    directive = r"^:- (?:use_module|autoload|reexport)\((?!library)'?([\w./]+)"
    for name in re.findall(directive, file.read_text("utf-8"), re.MULTILINE):
        yield (file.parent / f"{name}.pl").resolve(strict=True)


def cycle(graph):
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        return [f"{file.parent.name}/{file.name}" for file in error.args[1]]
    return None


def test_python_has_no_import_cycle():
    # The package's own file only names its exports, which load on first use.
    files = set(PACKAGE.rglob("*.py")) - {PACKAGE / "__init__.py"}
    graph = {file: files.intersection(python_imports(file)) for file in files}
    assert any(graph.values())
    assert cycle(graph) is None


def test_prolog_has_no_import_cycle():
    graph = {file: set(prolog_imports(file)) for file in paths.PROLOG.resolve().rglob("*.pl")}
    assert any(graph.values())
    assert cycle(graph) is None
