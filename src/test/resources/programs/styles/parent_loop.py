def search(problem):
    came_from, queue = {}, [problem.start]
    for cell in queue:
        for near, _ in problem.neighbors(cell):
            if near not in came_from:
                came_from[near] = cell
                queue.append(near)
    return trail(came_from, problem.goal) if problem.goal in came_from else None


def trail(came_from, cell):
    path = [cell]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return reversed(path)
