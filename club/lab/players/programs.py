"""The players that are processes, and the lines that pass between them and the lab."""

import json
import marshal
from contextlib import suppress

from ..errors import Fault
from ..games import Json
from ..terms import Terms
from .base import Player
from .host import ANSWER, LENGTH_BYTES
from .process import START_SECONDS, Launch, Process

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class ProcessPlayer(Player):
    """A new process for each game."""

    def __init__(self, launch: Launch, terms: Terms) -> None:
        self.launch, self.terms = launch, terms
        self._process: Process | None = None

    @property
    def process(self) -> Process:
        self._process = self._process or Process(self.launch, self.terms)
        return self._process

    def printed(self) -> str:
        return self.process.printed()

    def close(self) -> None:
        process, self._process = self._process, None
        if process:
            process.close()


class Program(ProcessPlayer):
    """Any language: a line with the view goes in, and a line with the action comes out."""

    def choose(self, view: Json, seed: int) -> str:
        seconds = self.terms.move_time + (0 if self._process else START_SECONDS)
        request = encode({"view": view, "random_seed": seed}) + "\n"
        return self.process.ask(request.encode(), seconds, _action_in)


class PythonBot(ProcessPlayer):
    """A file with `choose`, in `host.py`. Starting Python takes longer than a game of cards.

    So one that is `trusted` not to smuggle things from game to game keeps its process.
    """

    def __init__(self, launch: Launch, terms: Terms, *, trusted: bool) -> None:
        super().__init__(launch, terms)
        self.trusted = trusted
        self._sent: list[Json] = []

    def begin(self, seed: int) -> None:
        self._sent = []
        if self._process:
            self._process.forget_prints()
            # What the last game left behind must not lose this one.
            with suppress(Fault):
                self._ask((seed, None, 0), START_SECONDS, "start")
                return
        self._ask((seed, None, 0), START_SECONDS, "start")

    def choose(self, view: Json, seed: int) -> str:
        moves, kept = view["moves"], len(self._sent)
        if moves[:kept] != self._sent:
            kept = 0
        self._sent = moves
        return self._ask(
            (seed, view | {"moves": moves[kept:]}, kept), self.terms.move_time, "crash"
        )

    def end(self) -> None:
        process = self._process
        is_plain = process and process.is_alive and not process.watchdog.meter.has_descendants
        if not (self.trusted and is_plain):
            self.close()

    def _ask(self, request: tuple[int, Json | None, int], seconds: float, kind: str) -> str:
        # Several times quicker than JSON. It is unsafe only to read, and the answers are text.
        data = marshal.dumps(request)
        try:
            line = self.process.ask(len(data).to_bytes(LENGTH_BYTES) + data, seconds, bytes)
            if line.startswith(ANSWER):
                return line[1:-1].decode(errors="replace")
            error = _object_in(line)
            message, traceback = (_text(error.get(name)) for name in ("message", "traceback"))
            kind = "memory" if message.startswith("raised MemoryError") else kind
            raise Fault(kind, " ".join(message.split())[:400], traceback, self.printed())
        except Fault:
            self.close()
            raise


def _action_in(line: bytes) -> str | None:
    if "action" not in (answer := _object_in(line)):
        return None
    return (
        _text(answer["action"]) if isinstance(answer["action"], str) else encode(answer["action"])
    )


def _object_in(line: bytes) -> Json:
    """What was printed before it, with no line end, does no harm."""
    for start in (line.find(b"{"), line.rfind(b"{")):
        with suppress(ValueError, RecursionError):
            found = json.loads(line[start:].decode(errors="replace"))
            return found if isinstance(found, dict) else {}
    return {}


def _text(value: object) -> str:
    """JSON can carry half a character, which no file could hold."""
    return str(value).encode(errors="replace").decode()
