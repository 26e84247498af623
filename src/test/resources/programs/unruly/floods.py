def search(problem):
    while True:
        print("x" * 5000, end="")
