"""A fault as its author gets it: a file from which the decision can be made again."""

import json
import shlex
import tempfile
import textwrap
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Self

from .errors import Fault, LabError
from .games import Json
from .records import GameRecord
from .table import VIEW_FIELDS, Table
from .terms import Deal, Terms

FORMAT = 1
LARGEST_FILE = 20 * 2**20
MOVES_SHOWN = 12


@dataclass(frozen=True)
class Case:
    fault: Fault
    view: Json
    # The bot's, for that game.
    seed: int
    move_time: float
    # With it, the bot's earlier views can be made again. A server keeps its deals to itself.
    deal: Deal | None = None

    @classmethod
    def of(cls, record: GameRecord, terms: Terms) -> Self:
        assert record.fault
        view = record.table(terms).view()
        return cls(record.fault, view, record.seeds[view["you"]], terms.move_time, record.deal)

    @classmethod
    def read(cls, path: Path) -> Self:
        try:
            with path.open("rb") as file:
                data = json.loads(file.read(LARGEST_FILE))
            if data["format"] > FORMAT:
                raise LabError(f"{path} needs a newer Parlour.")
            deal = data["deal"] and Deal.from_json(data["deal"])
            view = {name: data["view"][name] for name in (*VIEW_FIELDS, "moves")}
            seed, seconds = int(data["seed"]), float(data["move_time"])
            return cls(Fault(**data["fault"]), view, seed, seconds, deal)
        except (ValueError, LookupError, TypeError, RecursionError):
            raise LabError(f"{path} is not a fault as Parlour saved it.") from None

    def write(self, path: Path) -> None:
        deal = self.deal and self.deal._asdict()
        path.write_text(json.dumps({"format": FORMAT, **asdict(self), "deal": deal}, indent=1))

    def earlier_views(self, terms: Terms) -> list[Json]:
        if self.deal is None:
            return []
        try:
            table, views = Table(terms, self.deal), []
            for move in self.view["moves"][len(self.deal.opening) :]:
                if move["seat"] == self.view["you"]:
                    views.append(table.view())
                table.play(move["action"])
        except (ValueError, LookupError, TypeError):
            raise LabError("The fault's moves do not follow from its start. Add --alone.") from None
        return views

    def shown_view(self) -> str:
        """A line for each field, and of the moves only the last actions."""
        lines = [f"{name}: {json.dumps(v)}" for name, v in self.view.items() if name != "moves"]
        actions = [move["action"] for move in self.view["moves"]]
        last = f", ending {' '.join(actions[-MOVES_SHOWN:])}" if actions else ""
        return "\n".join([*lines, f"moves: {len(actions)}{last}"])

    def told(self, bot: str, where: str) -> str:
        """For a terminal. The case is saved, so that the command that it gives will work."""
        path = Path(tempfile.mkdtemp(prefix="parlour-")) / "fault.json"
        self.write(path)
        parts = {
            f"{where}, {bot} {self.fault.message}.": self.fault.traceback,
            "The last that it printed:" if self.fault.printed.strip() else "": self.fault.printed,
            "Its view:": self.shown_view(),
            "To make that decision again:": f"parlour replay {shlex.join([bot, str(path)])}",
        }
        return "".join(
            f"{heading}\n{textwrap.indent(text.rstrip(), '    ')}".rstrip() + "\n"
            for heading, text in parts.items()
            if heading
        )
