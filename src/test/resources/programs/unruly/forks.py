import os
import subprocess
import sys
import time


def search(problem):
    for _ in range(3):
        print(subprocess.Popen([sys.executable, "-c", "import time; time.sleep(60)"]).pid)
    if hasattr(os, "fork") and os.fork() == 0:
        # This one's parent leaves at once, so it is nobody's descendant.
        if os.fork() == 0:
            print(os.getpid())
            time.sleep(60)
        os._exit(0)
    time.sleep(60)
