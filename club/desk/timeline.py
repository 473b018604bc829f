"""A game's log and chat in one list, for an organiser to read."""

from datetime import datetime
from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, pgettext_lazy

from club.accounts.models import User
from club.base.phrases import and_list
from club.games import gate, history, wording
from club.games.models import Channel, Game, Move

# The actions of entries that are no moves.
DEEDS = {
    "draw": pgettext_lazy("an offer", "draw"),
    "takeback": gettext_lazy("takeback"),
    "resignation": gettext_lazy("resigned"),
    "timeout": gettext_lazy("ran out of time"),
    "withdrawn": gettext_lazy("withdrawn"),
    "declined": gettext_lazy("declined"),
    "expired": gettext_lazy("expired"),
    "called_off": gettext_lazy("called off"),
    "no_first_turn": gettext_lazy("no first turn"),
    "idle": gettext_lazy("nobody moved"),
    "computer": gettext_lazy("to a computer"),
    "player": gettext_lazy("back to its player"),
}


class Line(NamedTuple):
    at: datetime
    player: str
    what: str
    text: str
    channel: str = ""
    seconds: float | None = None
    # The position that it led to, for a move that stands.
    ply: int | None = None


def lines(game: Game, rooms: list[str], revealed: bool) -> list[Line]:
    entries = list(history.entries(game))
    standing = {move.pk for move in history.standing(entries)}
    found, since = [], game.started_at or game.created_at
    for move in entries:
        line = Line(
            move.made_at,
            player(game, move),
            move.get_type_display(),
            describe(game, move, revealed),
            move.get_channel_display(),
        )
        if move.type in Move.STEPS:
            stands = move.pk in standing
            line = line._replace(
                seconds=(move.made_at - since).total_seconds(),
                ply=move.ply if stands else None,
                what=line.what if stands else _("Taken back"),
            )
        if move.type in (*Move.STEPS, Move.Type.TAKEBACK):
            since = move.made_at
        found.append(line)
    titles = {"players": _("Chat (players)"), "spectators": _("Chat (spectators)")}
    for said in game.chat.filter(room__in=rooms).select_related("author"):
        found.append(Line(said.said_at, said.author.shown_name, titles[said.room], said.text))
    return sorted(found, key=lambda line: line.at)


def player(game: Game, move: Move) -> str:
    if move.type == Move.Type.RULING:
        return str(User.objects.get(pk=move.detail["by"]))
    if move.seat is None:
        return ""
    # A seat may have gone from a person to a computer, or back.
    seat, by_computer = game.seating[move.seat], move.channel == Channel.COMPUTER
    if seat.stands_in_for and not by_computer:
        return seat.stands_in_for.shown_name
    return _("Computer") if by_computer and not seat.is_computer else str(seat)


def describe(game: Game, move: Move, revealed: bool = False) -> str:
    entry = gate.entry(game, move, move.seat if revealed else None)
    if move.type == Move.Type.MOVE:
        return game.describe_move(entry)
    if move.type != Move.Type.RULING:
        return str(DEEDS.get(move.action, ""))
    winners = [game.seating[index] for index in entry["winners"] or ()]
    if entry["winners"] is None:
        verdict = _("Called off: %(reason)s")
    else:
        verdict = _("%(winners)s won: %(reason)s") if winners else _("Draw: %(reason)s")
    return verdict % {"winners": and_list(winners), "reason": wording.tell_note(entry["reason"])}
