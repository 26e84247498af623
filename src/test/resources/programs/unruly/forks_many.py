import os
import time


def search(problem):
    for _ in range(80):
        if os.fork() == 0:
            time.sleep(60)
            os._exit(0)
    time.sleep(60)
