import random
from queue import PriorityQueue


def search(problem):
    fringe = PriorityQueue()
    fringe.put((0, 0, 0, [problem.start]))
    visited = set()
    while not fringe.empty():
        f, _, g, path = fringe.get()
        if path[-1] == problem.goal:
            return path
        if path[-1] not in visited:
            visited.add(path[-1])
            moves = problem.neighbors(path[-1])
            random.shuffle(moves)
            for cell, cost in moves:
                fringe.put((f + cost + problem.heuristic(cell), random.random(), g + cost, path + [cell]))
