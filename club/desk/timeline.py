"""A game's log and chat in one list, for an organiser to read."""

from datetime import datetime
from typing import NamedTuple

from club.accounts.models import User
from club.base.phrases import and_list
from club.games import gate, history
from club.games.models import Game, Move


class Line(NamedTuple):
    at: datetime
    player: str
    what: str
    text: str
    channel: str = ""
    seconds: float | None = None
    # The position that it led to, for a move that stands.
    ply: int | None = None


def lines(game: Game, revealed: bool) -> list[Line]:
    entries = list(game.log.filter(version__lte=game.version))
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
                what=line.what if stands else "Taken back",
            )
        if move.type in (*Move.STEPS, Move.Type.TAKEBACK):
            since = move.made_at
        found.append(line)
    for said in game.chat.select_related("author"):
        found.append(Line(said.said_at, said.author.username, f"Chat ({said.room})", said.text))
    return sorted(found, key=lambda line: line.at)


def player(game: Game, move: Move) -> str:
    if move.type == Move.Type.RULING:
        return str(User.objects.get(pk=move.detail["by"]))
    return "" if move.seat is None else str(game.seating[move.seat])


def describe(game: Game, move: Move, revealed: bool = False) -> str:
    entry = gate.entry(game, move, move.seat if revealed else None)
    if move.type != Move.Type.RULING:
        return game.describe_move(entry)
    winners = [game.seating[index] for index in entry["winners"] or ()]
    verdict = f"{and_list(winners)} won" if winners else "Draw"
    return f"{'Called off' if entry['winners'] is None else verdict}: {entry['reason']}"
