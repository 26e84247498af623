import heapq


def search(problem):
    heap, visited = [(0, [problem.start])], set()
    while heap:
        g, path = heapq.heappop(heap)
        if path[-1] == problem.goal:
            return path
        visited.add(path[-1])
        for cell, cost in problem.neighbors(path[-1]):
            if cell not in visited:
                heapq.heappush(heap, (g + cost, path + [cell]))
