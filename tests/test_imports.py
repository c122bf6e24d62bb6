"""The rooms' order is held by `make lint`. This holds the order of the modules within them."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other():
    graph = grimp.build_graph("cardwright", exclude_type_checking_imports=True, cache_dir=None)
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    # It raises CycleError, with the modules of the circle.
    assert set(TopologicalSorter(imports).static_order()) == graph.modules
