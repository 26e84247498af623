def search(problem):
    depth, level = {problem.start: 0}, {problem.start}
    while level and problem.goal not in depth:
        beyond = 1 + depth[next(iter(level))]
        level = {near for cell in level for near, _ in problem.neighbors(cell) if near not in depth}
        depth.update(dict.fromkeys(level, beyond))
    if problem.goal not in depth:
        return None
    path = [problem.goal]
    while depth[path[-1]]:
        path.append(next(near for near, _ in problem.neighbors(path[-1]) if depth.get(near) == depth[path[-1]] - 1))
    return path[::-1]
