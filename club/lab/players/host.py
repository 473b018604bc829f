"""The program that a Python bot runs in. A sandbox holds this file alone, so it imports no more.

A request is a seed, a view and the number of moves that it leaves out, as they were sent before.
One with no view begins a game. The answer is a line: an action, or an error as JSON.
"""

import json
import marshal
import os
import random
import sys
import threading
import time
import traceback
from collections.abc import Callable
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

Json = dict[str, Any]

LENGTH_BYTES, ANSWER = 4, b"="
LONGEST_TRACEBACK = 4000
# Not the file's own name, which may be that of a module that it imports.
MODULE = "parlour_bot"


class Unfit(Exception):
    """The file is no bot."""


class Bot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._code: CodeType | None = None
        self._choose: Callable[[Json], object]
        self._libraries, self._own = set(sys.modules), set[str]()
        sys.path.insert(0, str(path.parent))

    def load(self, seed: int) -> None:
        """Run the file and its helpers afresh, so that no game depends on the one before."""
        self._code = self._code or self._compiled()
        self._unload()
        module = sys.modules[MODULE] = ModuleType(MODULE)
        module.__file__ = str(self.path)
        random.seed(seed)
        exec(self._code, vars(module))
        if not callable(getattr(module, "choose", None)):
            raise Unfit("has no function choose(view)")
        self._choose = module.choose

    def choose(self, view: Json, seed: int) -> str:
        random.seed(seed)
        if numpy := sys.modules.get("numpy"):
            numpy.random.seed(seed % 2**32)
        return str(self._choose(view))

    def _compiled(self) -> CodeType:
        source = self.path.read_bytes()
        if b"\0" in source:
            raise Unfit("is not plain text. Save it as UTF-8")
        return compile(source, self.path, "exec", dont_inherit=True)

    def _unload(self) -> None:
        """Libraries stay loaded, even those of a virtual environment in the bot's folder."""
        for name in sys.modules.keys() - self._libraries - self._own:
            top, module = name.partition(".")[0], sys.modules[name]
            # A folder with no `__init__.py` has no file.
            file = Path(getattr(module, "__file__", None) or min(getattr(module, "__path__", [""])))
            places = (self.path.parent / top, self.path.parent / f"{top}.py")
            if name == MODULE or any(map(file.is_relative_to, places)):
                self._own.add(name)
            else:
                self._libraries.add(name)
        for name in self._own & sys.modules.keys():
            vars(sys.modules.pop(name)).clear()


def described(error: BaseException) -> Json:
    if isinstance(error, Unfit):
        return {"message": str(error), "traceback": ""}
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if frame.filename != __file__]
    if isinstance(error, SyntaxError):
        place = f"line {error.lineno} of {Path(error.filename or '').name}"
        message = f"has a syntax error in {place}: {error.msg}"
    else:
        last = report.stack[-1:]
        place = "".join(f" in line {f.lineno} of {Path(f.filename).name}" for f in last)
        *_notes, summary = traceback.format_exception_only(error)
        message = f"raised {' '.join(summary.split())[:200]}{place}"
    return {"message": message, "traceback": "".join(report.format())[-LONGEST_TRACEBACK:]}


class Host:
    def __init__(self, path: Path) -> None:
        self.bot = Bot(path)
        self.moves: list[Json] = []

    def answer(self, seed: int, view: Json | None, moves_kept: int) -> str:
        if view is None:
            if threading.active_count() > 2:
                raise Unfit("left a thread running in the last game")
            self.bot.load(seed)
            return ""
        self.moves[moves_kept:] = view["moves"]
        # Its entries are shared between decisions. Copying them slows a duel by an eighth or more.
        view["moves"] = list(self.moves)
        return self.bot.choose(view, seed)[:100].replace("\n", "\\n")


def follow_parent(parent: int) -> None:
    """Even a bot in an endless loop goes when the lab is killed."""
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(1)


def main() -> None:
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # What the bot reads or prints never touches those two.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    threading.Thread(target=follow_parent, args=[os.getppid()], daemon=True).start()
    del sys.argv[0]
    host = Host(Path(sys.argv[0]).absolute())
    while length := int.from_bytes(requests.read(LENGTH_BYTES)):
        try:
            action = host.answer(*marshal.loads(requests.read(length)))
            answer = ANSWER + action.encode(errors="replace")
        except BaseException as error:
            answer = json.dumps(described(error)).encode()
        answers.write(answer + b"\n")
        answers.flush()
    os._exit(0)


if __name__ == "__main__":
    main()
