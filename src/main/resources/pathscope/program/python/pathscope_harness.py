"""Runs a student's search(problem) for Pathscope, over the line protocol."""

from __future__ import annotations

import io
import os
import reprlib
import sys
import types
from typing import Any, Callable, Tuple

Cell = Tuple[int, int]


class Channel:
    """Private copies of the standard streams, which the student may then use or replace freely."""

    def __init__(self) -> None:
        self._replies = os.fdopen(os.dup(0), "rb")
        self._messages = os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        self._printing = [s for s in (sys.stdout, sys.stderr) if isinstance(s, io.TextIOWrapper)]
        for stream in self._printing:
            stream.reconfigure(encoding="utf-8", errors="replace", line_buffering=True)
        self._process = os.getpid()
        self._tag = self.receive()[2].decode()

    def send(self, message: str) -> None:
        if os.getpid() != self._process:
            os._exit(0)  # A forked copy must not speak for the program.
        for stream in self._printing:
            if not stream.closed:
                stream.flush()
        line = " ".join(message.splitlines())
        self._messages.write(f"{self._tag} {line}\n".encode(errors="replace"))
        self._messages.flush()

    def receive(self) -> list[bytes]:
        line = self._replies.readline()
        if not line:
            os._exit(0)
        return line.split()


def number(word: bytes) -> float:
    return int(word) if word.isdigit() else float(word)


def as_cell(value: Any) -> Cell:
    try:
        x, y = value
        if int(x) == x and int(y) == y and max(abs(x), abs(y)) < 1 << 20:
            return int(x), int(y)
    except (TypeError, ValueError, OverflowError):
        pass
    raise TypeError(f"a cell is (x, y), not {reprlib.repr(value)}")


class Problem:
    """One map. Every call of neighbors is one step of the search."""

    def __init__(self, channel: Channel, task: list[bytes]) -> None:
        self.width, self.height, start_x, start_y, goal_x, goal_y = map(int, task[1:7])
        self.start = (start_x, start_y)
        self.goal = (goal_x, goal_y)
        self._channel = channel
        self._estimates: dict[Cell, float] = {}

    def neighbors(self, cell: Cell) -> list[tuple[Cell, float]]:
        x, y = as_cell(cell)
        self._channel.send(f"neighbors {x} {y}")
        words = self._channel.receive()
        moves = []
        for i in range(0, len(words), 4):
            near = (int(words[i]), int(words[i + 1]))
            moves.append((near, number(words[i + 2])))
            self._estimates[near] = number(words[i + 3])
        return moves

    def heuristic(self, cell: Cell) -> float:
        cell = as_cell(cell)
        if cell not in self._estimates:
            self._channel.send(f"heuristic {cell[0]} {cell[1]}")
            self._estimates[cell] = number(self._channel.receive()[0])
        return self._estimates[cell]

    def __deepcopy__(self, memo: object) -> Problem:
        return self


def load(file: str) -> Any:
    # Last on the path, so that a classmate's queue.py cannot replace Python's own.
    sys.path.append(os.path.dirname(file))
    sys.argv = [file]
    module = types.ModuleType("submission")
    module.__file__ = file
    sys.modules[module.__name__] = module
    with open(file, "rb") as source:
        code = compile(source.read(), file, "exec", dont_inherit=True)
    exec(code, module.__dict__)
    return getattr(module, "search", None)


def answer(result: Any) -> str:
    if result is None or result is False:
        return "path"
    if isinstance(result, (dict, set, str)) or not hasattr(result, "__iter__"):
        return f"not-a-path {reprlib.repr(result)}"
    steps = list(result)
    try:
        return "path " + " ".join(f"{x} {y}" for x, y in map(as_cell, steps))
    except TypeError:
        return f"not-a-path {reprlib.repr(result)}"


def failure(error: BaseException, file: str) -> str:
    """Names the innermost line that is the student's own."""
    if isinstance(error, MemoryError):
        return "out-of-memory"
    places = []
    trace = error.__traceback__
    while trace is not None:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    text = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or file, error.lineno or 0))
        text = error.msg
    own = [place for place in places if os.path.dirname(place[0]) == os.path.dirname(file)]
    where, line = own[-1] if own else (file, 0)
    name = os.path.basename(where).replace('"', "'")
    return f'crash {line} in "{name}" {type(error).__name__}{": " if text else ""}{text[:1000]}'


def serve(channel: Channel, search: Callable[[Problem], Any], file: str) -> None:
    while True:
        problem = Problem(channel, channel.receive())
        # A recursive search may go as deep as the map has cells.
        sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000 + 2 * problem.width * problem.height))
        try:
            message = answer(search(problem))
        except BaseException as error:
            message = failure(error, file)
        channel.send(message)


def main(file: str) -> None:
    channel = Channel()
    try:
        search = load(file)
    except BaseException as error:
        channel.send(failure(error, file))
        return
    if callable(search):
        channel.send("ready")
        serve(channel, search, file)
    else:
        channel.send("no-search def search(problem):")


if __name__ == "__main__":
    main(sys.argv[1])
