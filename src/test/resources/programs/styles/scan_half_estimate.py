import math


def search(problem):
    waiting = {problem.start}
    done = set()
    came_from = {}
    g = {problem.start: 0}
    f = {problem.start: problem.heuristic(problem.start)}
    while waiting:
        here = min(waiting, key=f.get)
        if here == problem.goal:
            return trail(came_from, here)
        waiting.remove(here)
        done.add(here)
        for there, price in problem.neighbors(here):
            offer = g[here] + price
            if there not in done and offer < g.get(there, math.inf):
                came_from[there] = here
                g[there] = offer
                f[there] = offer + problem.heuristic(there) / 2
                waiting.add(there)
    return []


def trail(came_from, cell):
    path = [cell]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return reversed(path)
