from __future__ import annotations

import heapq
import sys
from dataclasses import dataclass, field


@dataclass(order=True)
class Node:
    f: float
    g: float = field(compare=False)
    cell: tuple = field(compare=False)
    parent: Node | None = field(compare=False)


def search(problem):
    first = Node(problem.heuristic(problem.start), 0, problem.start, None)
    heap, nodes, closed = [first], {problem.start: first}, set()
    while heap:
        node = heapq.heappop(heap)
        print("neighbors", *node.cell, end=" ", file=sys.stderr)
        if node.cell == problem.goal:
            path = []
            while node:
                path.insert(0, list(node.cell))
                node = node.parent
            return path
        closed.add(node.cell)
        for cell, cost in problem.neighbors(list(node.cell)):
            g = node.g + cost
            if cell not in nodes:
                nodes[cell] = Node(g + problem.heuristic(cell), g, cell, node)
                heapq.heappush(heap, nodes[cell])
            elif cell not in closed and g < nodes[cell].g:
                old = nodes[cell]
                old.f, old.g, old.parent = g + problem.heuristic(cell), g, node
                heapq.heapify(heap)


if __name__ == "__main__":
    input("Press enter")
