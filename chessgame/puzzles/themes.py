"""What people read for each theme. A puzzle keeps no other, whatever its file says."""

from typing import NamedTuple

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Theme(NamedTuple):
    title: StrOrPromise
    # As in "9 pupils missed forks". Empty for one that is no lesson by itself.
    plural: StrOrPromise
    about: StrOrPromise


THEMES = {
    "hangingPiece": Theme(
        _("Hanging piece"), _("hanging pieces"), _("Take a piece that nothing defends.")
    ),
    "mateIn1": Theme(_("Mate in one"), _("mates in one"), _("Give checkmate with one move.")),
    "backRankMate": Theme(
        _("Back-rank mate"), _("back-rank mates"), _("Mate a king that its own pawns shut in.")
    ),
    "fork": Theme(_("Fork"), _("forks"), _("Attack two pieces with one.")),
    "pin": Theme(_("Pin"), _("pins"), _("A piece cannot move, as its king stands behind it.")),
    "skewer": Theme(
        _("Skewer"), _("skewers"), _("Drive a big piece away, and take what stands behind it.")
    ),
    "discoveredAttack": Theme(
        _("Discovered attack"), _("discovered attacks"), _("Move one piece out of another’s way.")
    ),
    "mateIn2": Theme(_("Mate in two"), _("mates in two"), _("Give checkmate in two moves.")),
    "mateIn3": Theme(_("Mate in three"), _("mates in three"), _("Give checkmate in three moves.")),
    "mateIn4": Theme(_("Mate in four"), _("mates in four"), _("Give checkmate in four moves.")),
    "smotheredMate": Theme(
        _("Smothered mate"), _("smothered mates"), _("A knight mates a king that has no room.")
    ),
    "doubleCheck": Theme(
        _("Double check"), _("double checks"), _("Check with two pieces at once.")
    ),
    "sacrifice": Theme(_("Sacrifice"), _("sacrifices"), _("Give something up to win more.")),
    "promotion": Theme(_("Promotion"), _("promotions"), _("Bring a pawn to the last rank.")),
    "defensiveMove": Theme(_("Defence"), _("defences"), _("Find the move that does not lose.")),
    # Only Lichess recognises these.
    "deflection": Theme(_("Deflection"), _("deflections"), _("Draw a defender away.")),
    "attraction": Theme(_("Attraction"), _("attractions"), _("Lure a piece onto a bad square.")),
    "trappedPiece": Theme(
        _("Trapped piece"), _("trapped pieces"), _("Attack a piece that cannot escape.")
    ),
    "capturingDefender": Theme(
        _("Removing the defender"), _("removing the defender"), _("Take the piece that guards.")
    ),
    "opening": Theme(_("Opening"), "", _("Early in the game.")),
    "middlegame": Theme(_("Middlegame"), "", _("With many pieces in play.")),
    "endgame": Theme(_("Endgame"), "", _("With few pieces left.")),
    "mate": Theme(_("Checkmate"), "", _("End the game.")),
}
LESSONS = [name for name, theme in THEMES.items() if not isinstance(theme.plural, str)]


class Difficulty(NamedTuple):
    title: StrOrPromise
    low: int
    high: int

    @property
    def usual(self) -> tuple[int, int]:
        """The first and the last are open-ended, and few puzzles lie at their far ends."""
        return max(self.low, 500), min(self.high, 2200)


DIFFICULTIES = {
    "beginner": Difficulty(_("Beginner"), 0, 799),
    "easy": Difficulty(_("Easy"), 800, 1099),
    "medium": Difficulty(_("Medium"), 1100, 1399),
    "hard": Difficulty(_("Hard"), 1400, 1799),
    "expert": Difficulty(_("Expert"), 1800, 4000),
}
