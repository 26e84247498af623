def search(problem):
    seen = set()

    def visit(cell):
        seen.add(cell)
        if cell == problem.goal:
            return [cell]
        for near, _ in problem.neighbors(cell):
            rest = near not in seen and visit(near)
            if rest:
                return [cell] + rest
        return None

    return visit(problem.start)
