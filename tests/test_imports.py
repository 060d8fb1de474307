from graphlib import TopologicalSorter

import grimp


def test_no_import_runs_in_a_circle():
    """Those inside functions count, and so do those that are only for types."""
    graph = grimp.build_graph("starclash", "starclash_opponents", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 300
