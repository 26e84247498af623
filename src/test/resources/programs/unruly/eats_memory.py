def search(problem):
    hoard = []
    for _ in range(64):
        hoard.append(b"x" * (16 << 20))
    while True:
        pass
