import ast
import sys
from graphlib import TopologicalSorter

from tests.support import ROOT

FILES = sorted((ROOT / "starclash" / "engine").glob("*.py"))


def imports_of(file):
    """Relative ones keep their dots."""
    for node in ast.walk(ast.parse(file.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield "." * node.level + (node.module or "")


def test_the_engine_imports_only_itself_and_the_standard_library_and_in_no_circle():
    graph = {f".{file.stem}": set(imports_of(file)) for file in FILES}
    everything = set(TopologicalSorter(graph).static_order())  # raises on a circle
    assert {name.partition(".")[0] for name in everything - set(graph)} <= sys.stdlib_module_names
