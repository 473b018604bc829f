"""Games described in words that a beginner understands.

An ending is a code with parameters, which pushes carry. `tell` words it for each reader.
"""

from collections.abc import Sequence

from django.utils.translation import gettext, ngettext
from django.utils.translation import gettext_lazy as _

from club.base.phrases import and_list

from . import policy
from .models import Game, Status
from .models.seat import seat_label
from .playable import Json
from .registry import GAME_TYPES

# The reasons for a result that any game can have.
REASONS = ("resignation", "timeout", "agreement", "adjudication")

SENTENCES = {
    "resignation": _("%(winners)s won: %(losers)s resigned."),
    "timeout": _("%(winners)s won: %(losers)s ran out of time."),
    "adjudication": _("%(winners)s won by the organiser’s ruling."),
    "forfeit": _("%(winners)s won by forfeit: %(losers)s did not take a first turn."),
    "deserted_resignation": _("%(losers)s resigned, and only computers were left."),
    "deserted_timeout": _("%(losers)s ran out of time, and only computers were left."),
    "imported_win": _("%(winners)s won."),
    "imported_draw": _("A draw."),
    "drawn_agreement": _("The players agreed to a draw."),
    "drawn_timeout": _("A draw: time ran out, but the other side has too few pieces left to win."),
    "drawn_adjudication": _("A draw by the organiser’s ruling."),
    "withdrawn": _("The invitation was withdrawn."),
    "declined": _("%(by)s declined the invitation."),
    "expired": _("The invitation expired before everyone had joined."),
    "called_off": _("%(by)s called off the game before it got going. It does not count."),
    "no_first_turn": _("%(by)s did not take a first turn in time, so the game does not count."),
    "nobody_came": _("Neither player came, so both forfeit the game."),
    "wood_win": _("%(winners)s won on a wooden board."),
    "wood_draw": _("A draw on a wooden board."),
    "ruled_off": _("The organiser called the game off."),
    "unfinished": _("The file gives no result."),
    "idle": _("Nobody moved for 30 days, so the game was called off."),
}
# Notes that Parlour wrote itself. They are stored in English, and translated when they are read.
_stock_notes: set[str] = set()


def stock_note(text: str) -> str:
    _stock_notes.add(text)
    return text


def tell_note(note: str) -> str:
    return gettext(note) if note in _stock_notes else note


def ending(game: Game) -> Json | None:
    if not game.is_over:
        return None
    winners = [seat.index for seat in game.seating if seat.won]
    losers = [seat.index for seat in game.seating if not seat.won and not seat.departed]
    if absent := policy.forfeiter(game):
        losers = [absent.index]
    return {
        "code": _code(game, len(winners)),
        "winners": winners,
        "losers": losers if winners else [],
        "by": game.ended_by,
        "note": game.note,
        "figures": game.ending_figures() if game.reason in game.endings else {},
    }


def _code(game: Game, winners: int) -> str:
    if game.status == Status.ABORTED:
        return "ruled_off" if game.reason == "adjudication" else game.reason
    if game.reason in game.endings:
        return game.reason
    if game.is_imported:
        # The file does not say why.
        return "imported_win" if winners else "imported_draw"
    if game.on_wood:
        return "wood_win" if winners else "wood_draw"
    if policy.forfeiter(game):
        return "forfeit"
    if winners > 1 and game.reason != "adjudication":
        return f"deserted_{game.reason}"
    return game.reason if winners else f"drawn_{game.reason}"


def tell(view: Json) -> str | None:
    """The `ending` of a view, in the reader's language."""
    names = [
        seat_label(seat["name"], seat["kind"], face["display_name"])
        for seat, face in zip(view["seats"], view["faces"], strict=True)
    ]
    return _tell(view["game"], view["ending"], names)


def summary(game: Game) -> str | None:
    return _tell(game.kind, ending(game), [str(seat) for seat in game.seating])


def _tell(kind: str, ending: Json | None, names: Sequence[str]) -> str | None:
    if ending is None:
        return None
    sentence = SENTENCES.get(ending["code"])
    parameters = {
        **ending["figures"],
        **{side: and_list(names[seat] for seat in ending[side]) for side in ("winners", "losers")},
        "by": gettext("Someone") if ending["by"] is None else names[ending["by"]],
        "count": len(ending["winners"]),
    }
    told = (GAME_TYPES[kind].ending_sentence(ending) if sentence is None else sentence) % parameters
    if not ending["note"]:
        return told
    return gettext("%(ending)s “%(note)s”") % {"ending": told, "note": tell_note(ending["note"])}


def time_control(game: Game) -> str:
    if (days := game.clock_days) is not None:
        return ngettext("%(days)d day a move", "%(days)d days a move", days) % {"days": days}
    if game.clock_initial is None:
        return gettext("No clock")
    # A tournament's terms have no seats.
    starts = (not game._state.adding and game.time_odds) or [game.clock_initial]
    if any(seconds % 60 for seconds in starts):
        alone, with_increment = _("%(seconds)s s"), _("%(seconds)s s + %(increment)d s")
    else:
        alone, with_increment = _("%(minutes)s min"), _("%(minutes)s min + %(increment)d s")
    times = {
        "minutes": ":".join(str(seconds // 60) for seconds in starts),
        "seconds": ":".join(map(str, starts)),
        "increment": game.clock_increment,
    }
    return (with_increment if game.clock_increment else alone) % times
