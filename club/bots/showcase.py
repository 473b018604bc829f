"""Putting a contest's games in the club. They are stored as imports, and no bot is run."""

from hashlib import sha256

from django.utils import timezone

from club.accounts.models import User
from club.base.plays import Result
from club.base.transactions import writing
from club.games import history
from club.games.imports import imported_as, save_import
from club.games.models import Channel, Game, Move
from club.games.registry import GAME_TYPES
from club.lab.contest.plan import Plan
from club.lab.records import GameRecord


def put_in_club(host: User, plan: Plan, record: GameRecord) -> Game:
    """A game that is there already stays as it is."""
    identity = ascii((plan.seed, plan.digest, record.number, record.players, record.digest()))
    fingerprint = sha256(identity.encode()).hexdigest()
    game = GAME_TYPES[plan.rules.game](kind=plan.rules.game, options=plan.rules.options, host=host)
    game.fingerprint, game.seed = fingerprint, record.deal.seed or game.seed
    white, black = record.players
    game.tags = {"Event": plan.title, "Round": str(record.number), "White": white, "Black": black}
    moves = _replayed(game, [*record.deal.opening, *record.actions])
    result = game.outcome() or Result((record.winner or 0,), "forfeit")
    if record.fault:
        game.note = f"{record.players[record.culprit or 0]} {record.fault.message}."[:200]
    with writing():
        if earlier := imported_as(host, fingerprint).first():
            return earlier
        save_import(game, record.players, list(result.winners), result.reason)
        Move.objects.bulk_create(moves)
    return game


def _replayed(game: Game, actions: list[str]) -> list[Move]:
    """Through the server's own model, which refuses a record that breaks the rules."""
    game.start(2)
    moves, now = [], timezone.now()
    for ply, action in enumerate(actions, 1):
        seat, played = game.seat_to_act(), game.apply(action)
        move = Move(game=game, number=ply, ply=ply, version=1, type=Move.Type.MOVE, seat=seat)
        move.action, move.detail, move.secret = played.action, played.detail, played.secret
        move.snapshot = None if ply % history.CHECKPOINT_EVERY else game.snapshot
        move.channel, move.made_at = Channel.IMPORT, now
        moves.append(move)
    game.ply = len(moves)
    return moves
