def search(problem):
    print("before the loop")
    while True:
        pass
