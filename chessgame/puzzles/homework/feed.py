from collections.abc import Iterator

from club.accounts.full_names import Sight
from club.accounts.models import User
from club.base.refusals import Refusal
from club.games import switches
from club.live.feeds.feed import Feed, Viewer
from club.live.feeds.regions import Region, Row, draw_once

from ..models import Homework
from . import grid, selectors


class Grid(Feed):
    """A piece of homework, for those who run its class. The key is its id."""

    name = "homework"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.key, homework = key, selectors.all_homework().filter(pk=key).first()
        self.rows = grid.rows_of(homework) if homework else []
        self.width = grid.width_of(self.rows)

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [Homework(id=key).group, switches.GROUP]

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        try:
            return bool(selectors.homework_run_by(user, key))
        except Refusal:
            return False

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        columns = [
            [row.cells[place] for row in self.rows if row.cells[place:]]
            for place in range(self.width)
        ]
        totals = {
            "key": self.key,
            "solvers": [sum(cell.is_solved for cell in column) for column in columns],
            "done": sum(row.is_done for row in self.rows),
            "size": len(self.rows),
        }
        for part in ("summary", "head", "foot"):
            template = f"chessgame/puzzles/homework/live/{part}.html"
            yield self.whole(f"grid-{part}", template, lambda: totals)
        yield self.listed("grid", lambda: map(self._drawn, self.rows))

    def _drawn(self, row: grid.Row) -> Row:
        pupil, gap = row.pupil, range(self.width - len(row.cells))
        context = {"key": self.key, "row": row, "gap": gap, "sight": Sight(everyone=True)}
        cells = tuple((cell.result, cell.late) for cell in row.cells)
        shown = self.key, self.width, pupil.username, pupil.display_name, pupil.full_name, cells
        return Row(draw_once("chessgame/puzzles/homework/live/row.html", context, shown))
