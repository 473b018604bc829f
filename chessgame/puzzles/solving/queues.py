"""The run of puzzles that a solver is in: homework, practice, a theme, or whatever suits them."""

from typing import Any, NamedTuple
from urllib.parse import urlencode

from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from rest_framework import serializers as s

from club.accounts.models import User

from ..homework import grid
from ..homework.selectors import find_homework
from ..models import Puzzle
from ..themes import THEMES
from . import picking, practice
from .shapes import NextQuery


class QueueQuery(NextQuery):
    homework = s.CharField(required=False, max_length=8)
    practice = s.BooleanField(default=False)


class Queue(NamedTuple):
    user: User
    theme: str = ""
    homework: str = ""
    practice: bool = False
    after: int = 0

    @property
    def query(self) -> dict[str, Any]:
        kept = {"theme": self.theme, "homework": self.homework, "practice": int(self.practice)}
        return {name: value for name, value in kept.items() if value}

    def address_after(self, puzzle: Puzzle) -> str:
        return f"{reverse('next-puzzle')}?{urlencode(self.query | {'after': puzzle.pk})}"

    def next_address(self) -> str:
        """A puzzle's, or at the end the page that the run began on."""
        if self.homework:
            homework, _runs = find_homework(self.user, self.homework)
            cells = grid.row_of(homework, self.user).cells
            ids = [cell.puzzle.pk for cell in cells]
            rest = cells[ids.index(self.after) + 1 :] if self.after in ids else cells
            waiting = [cell.puzzle.pk for cell in rest if not cell.is_done]
            end = homework.get_absolute_url()
        elif self.practice:
            ids = [card.puzzle_id for card in practice.due_today(self.user)]
            waiting = ids[ids.index(self.after) + 1 :] if self.after in ids else ids
            end = f"{reverse('puzzles')}?practised=1"
        else:
            waiting, end = [picking.next_for(self.user, self.theme, self.after).pk], ""
        if not waiting:
            return end
        return f"{reverse('puzzle', args=waiting[:1])}?{urlencode(self.query)}".rstrip("?")

    def heading(self, puzzle: Puzzle) -> dict[str, Any]:
        """A `title`, a `note` beside it, and the address to go `back` to."""
        back = reverse("puzzles")
        if self.homework:
            homework, _runs = find_homework(self.user, self.homework)
            ids = [cell.puzzle.pk for cell in grid.row_of(homework, self.user).cells]
            place = {
                "number": ids.index(puzzle.pk) + 1 if puzzle.pk in ids else 0,
                "size": len(ids),
            }
            note = _("%(number)d of %(size)d") % place if place["number"] else ""
            return {"title": str(homework), "note": note, "back": homework.get_absolute_url()}
        if self.practice:
            left = practice.count_for_today(self.user)
            note = ngettext("%(count)d to go", "%(count)d to go", left) % {"count": left}
            return {"title": _("Practice"), "note": note if left else "", "back": back}
        return {"title": THEMES[self.theme].title if self.theme else _("Puzzle"), "back": back}
