"""Who is to play, as a command line or a submission names them."""

import os
import shlex
import shutil
import sys
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from ..errors import Fault, LabError
from ..terms import Terms
from . import host, java, node
from .base import BuiltIn, Player, at_random
from .process import Launch
from .programs import Program, PythonBot
from .tools import tool

NODE, JAVA = (".js", ".mjs", ".cjs"), (".java", ".jar")
SUFFIXES = (".py", *JAVA, *NODE)
FORMS = "a bot's file, computer:LEVEL, random, uci:PATH or run:COMMAND"


@dataclass(frozen=True)
class Entrant:
    """It can be sent to a worker process, which a `Player` cannot."""

    name: str
    kind: Literal["random", "computer", "python", "program", "uci"]
    launch: Launch | None = None
    level: int = 0
    # Whether it may keep its process from one game to the next.
    trusted: bool = True

    def player(self, terms: Terms) -> Player:
        if self.launch is None:
            is_random = self.kind == "random"
            return BuiltIn(at_random) if is_random else terms.game.computer(self.level, terms)
        if self.kind == "python":
            return PythonBot(self.launch, terms, trusted=self.trusted)
        if self.kind == "uci":
            return terms.game.uci_engine(self.launch, terms)
        return Program(self.launch, terms)

    def showing_prints(self) -> "Entrant":
        return replace(self, launch=self.launch and replace(self.launch, shows_prints=True))


def named(text: str, terms: Terms, classes: Path) -> Entrant:
    """A player from the command line. Java is compiled into `classes`."""
    form, _colon, rest = text.partition(":")
    if text == "random":
        return Entrant(text, "random")
    if form == "computer":
        if not (rest.isascii() and rest.isdigit() and len(rest) < 3):
            raise LabError(f"{text} names no level. Write it like computer:1.")
        return Entrant(text, "computer", level=int(rest))
    if form == "uci":
        words = [rest] if Path(rest).expanduser().is_file() else _words(rest)
        return Entrant(text, "uci", _command(words, text))
    if form == "run":
        return Entrant(text, "program", _command(_words(rest), text))
    path = Path(text).expanduser()
    if not path.is_file():
        problem = "is a folder" if path.is_dir() else "does not exist"
        raise LabError(f"{text} {problem}. A player is {FORMS}.")
    if path.suffix.lower() not in SUFFIXES:
        raise LabError(f"{text} is not a file of Python, Java or Node. A player is {FORMS}.")
    try:
        prepare(path.absolute(), classes)
    except Fault as fault:
        raise LabError(f"{text} {fault.message}") from None
    return of_file(text, path.absolute(), terms, str(classes))


def prepare(bot: Path, classes: Path) -> None:
    if bot.suffix.lower() == ".java":
        java.compile_into(classes, bot)
    elif bot.suffix.lower() in NODE:
        node.check_syntax(bot)


def of_file(
    name: str, bot: Path, terms: Terms, classes: str, runner: str = host.__file__
) -> Entrant:
    """It runs in its own folder. A file with no ending is a program, and `uci` an engine."""
    suffix, here = bot.suffix.lower(), f"./{bot.name}"
    if suffix == ".py":
        return Entrant(name, "python", Launch([sys.executable, "-P", runner, here], bot.parent))
    if suffix in JAVA:
        command = java.command(bot, classes, terms.megabytes)
    else:
        command = [tool("node", bot), here] if suffix in NODE else [here]
    return Entrant(name, "uci" if bot.name == "uci" else "program", Launch(command, bot.parent))


def _words(command: str) -> list[str]:
    try:
        # On Windows a backslash is part of a path.
        return shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command)
    except ValueError as error:
        raise LabError(f"Cannot read the command {command}: {error}.") from None


def _command(words: list[str], text: str) -> Launch:
    name = words[0] if words else ""
    # Debian keeps Stockfish in a folder that is not on every PATH.
    places = (name, str(Path(name).expanduser().absolute()), f"/usr/games/{name}")
    program = next(filter(None, map(shutil.which, places)), None)
    if program is None:
        raise LabError(f"{text} names no program that can be run.")
    return Launch([str(Path(program).absolute()), *words[1:]], Path.cwd())
