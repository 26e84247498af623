"""Your search. Pathscope calls search(problem) and watches what it asks.

Watch it:  File > Open program in the window; it runs again whenever you save.
Check it:  pathscope-cli check my_search.py --as astar
"""

from __future__ import annotations

from typing import Any


def search(problem: Any) -> list[tuple[int, int]] | None:
    """Returns [problem.start, ..., problem.goal], or None if there is no path.

    problem.start, problem.goal     cells, as (x, y)
    problem.width, problem.height   the size of the map
    problem.neighbors(cell)         a list of (cell, cost of the move)
    problem.heuristic(cell)         an estimate of the cost to the goal, never too high

    Each call of neighbors is one step on the screen, so call it when you expand a cell.
    """
    if problem.start == problem.goal:
        return [problem.start]

    # This expands the start and then gives up. Make it go on:
    #   1. Keep the cells that are waiting, with the cost of reaching each and where it came from.
    #   2. Take the most promising one. If it is the goal, follow the trail back and return it.
    #   3. Otherwise look at its neighbours, and repeat.
    for cell, cost in problem.neighbors(problem.start):
        print(cell, "costs", cost, "with about", problem.heuristic(cell), "to go")
    return None
