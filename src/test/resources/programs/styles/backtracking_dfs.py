def search(problem):
    path, seen = [problem.start], {problem.start}
    while path and path[-1] != problem.goal:
        fresh = [near for near, _ in problem.neighbors(path[-1]) if near not in seen]
        if fresh:
            seen.add(fresh[-1])
            path.append(fresh[-1])
        else:
            path.pop()
    return path or None
