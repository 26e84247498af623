def search(problem):
    queue, visited = [[problem.start]], set()
    for path in queue:
        if path[-1] == problem.goal:
            return path
        visited.add(path[-1])
        queue.extend(path + [cell] for cell, _ in problem.neighbors(path[-1]) if cell not in visited)
    return None
