"""What the layers in pyproject.toml cannot hold: the order of the modules inside a package."""

from graphlib import TopologicalSorter

import grimp


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("cardkit", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    # A circle raises CycleError, which names its modules.
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("cardkit.layout.design.contract") < order.index("cardkit.layout.artwork")
