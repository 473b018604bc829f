"""Keeping the counts true to the games' results."""

from datetime import timedelta
from typing import Any

from django.db.models import F

from club.accounts.models import Club
from club.games import damage, history
from club.games.models import Game, Status
from club.games.selectors import seated
from club.jobs.turns import AT_ONCE, Turn

from ..engine.board_game import BoardGame
from ..engine.options import RULES, new_game
from ..models import HostedChess
from .jobs import COUNT
from .models import CLUB, Continuation, CountedGame, Result

# Half-moves of each game. Later positions hardly ever come twice, and would only fill the disk.
DEPTH = 30
BATCH = 50


def key_of(rules: str, game: BoardGame) -> int:
    """The engine's keys have 60 bits."""
    return game.key() | list(RULES).index(rules) << 60


def note_result(game: Game, **kwargs: Any) -> None:
    if game.kind == HostedChess.slug and game.ply:
        COUNT.schedule(game.id)


def count_one(turn: Turn) -> None:
    _count(turn, seated(Game.objects.filter(pk=turn.job.key)))


def count_earlier(turn: Turn) -> timedelta | None:
    played = Game.objects.filter(kind=HostedChess.slug, fingerprint="", ply__gt=0)
    games = seated(played.filter(pk__gt=turn.job.state.get("after", "")).order_by("pk")[:BATCH])
    if not games:
        return None
    _count(turn, games)
    turn.job.state = {"after": games[-1].id}
    return AT_ONCE


def _count(turn: Turn, games: list[Game]) -> None:
    actions = history.first_actions(games, DEPTH)
    for game, played in damage.each(games, lambda each: (each, _played(each, actions[each.id]))):
        with turn.piece():
            # Two processes may both have such a job.
            Club.lock()
            counted = CountedGame.objects.get_or_create(game_id=game.id)[0]
            if counted.result != (result := _result_of(game.id)):
                _move_over(game, played, counted.result, result)
                counted.result = result
                counted.save(force_update=True)


def _played(game: Game, actions: list[str]) -> set[tuple[int, str]]:
    engine, played = new_game(game.options), set()
    for action in actions:
        played.add((key_of(game.options["rules"], engine), action))
        engine.push(action)
    return played


def _result_of(game_id: str) -> str:
    """Read afresh, as it may just have been corrected. Empty for a game that does not count."""
    finished = Game.objects.filter(pk=game_id, status=Status.FINISHED)
    match list(finished.order_by("seats__index").values_list("seats__won", flat=True)):
        case []:
            return ""
        case [white, black] if white != black:
            return Result.WHITE if white else Result.BLACK
    return Result.DRAWS


def _move_over(game: Game, played: set[tuple[int, str]], old: str, new: str) -> None:
    scopes = [(CLUB, CLUB), *((seat.user_id, seat.index) for seat in game.seating if seat.user_id)]
    wanted = {(position, *scope, move) for position, move in played for scope in scopes}
    near = Continuation.objects.filter(
        position__in={position for position, _ in played},
        player__in={player for player, _ in scopes},
    )
    rows = near.values_list("pk", "position", "player", "seat", "move")
    known = {row[1:]: row[0] for row in rows if row[1:] in wanted}
    changes = {column: F(column) + by for column, by in ((old, -1), (new, 1)) if column}
    Continuation.objects.filter(pk__in=known.values()).update(**changes)
    Continuation.objects.bulk_create(
        Continuation(position=position, player=player, seat=seat, move=move, **{new: 1})
        for position, player, seat, move in (wanted - known.keys() if new else ())
    )
