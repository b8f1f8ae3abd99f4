"""Fails if any modules of the game import each other in a circle, even just for typing."""

import sys
from graphlib import CycleError, TopologicalSorter

import grimp


def main() -> None:
    sys.path.insert(0, ".")  # the checkout, and not an installed copy
    graph = grimp.build_graph("game", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    try:
        TopologicalSorter(imports).prepare()
    except CycleError as error:
        sys.exit(f"An import circle: {' imports '.join(reversed(error.args[1]))}")
    print(f"No import circles among {len(imports)} modules.")


if __name__ == "__main__":
    main()
