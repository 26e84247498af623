def search(problem):
    distance = {(x, y): float("inf") for x in range(problem.width) for y in range(problem.height)}
    distance[problem.start] = 0
    came_from, left = {}, set(distance)
    while left:
        here = min(left, key=distance.get)
        left.remove(here)
        for there, price in problem.neighbors(here):
            if distance[here] + price < distance[there]:
                distance[there], came_from[there] = distance[here] + price, here
    return trail(came_from, problem.goal) if distance[problem.goal] < float("inf") else None


def trail(came_from, cell):
    path = [cell]
    while path[-1] in came_from:
        path.append(came_from[path[-1]])
    return reversed(path)
