from club.accounts.models import User
from club.games.playable import Json

from ..engine.board_game import BoardGame
from .counting import key_of
from .models import CLUB, Continuation, Result

# The seats in which the caller's own games count.
OWN_GAMES = {"mine": (0, 1), "white": (0,), "black": (1,)}


def moves_played(user: User, rules: str, game: BoardGame, games: str) -> list[Json]:
    """The most played first. `games` is `club`, or one of OWN_GAMES."""
    player, seats = (user.pk, OWN_GAMES[games]) if games in OWN_GAMES else (CLUB, (CLUB,))
    rows = Continuation.objects.filter(position=key_of(rules, game), player=player, seat__in=seats)
    counts: dict[str, dict[str, int]] = {}
    for row in rows:
        before = counts.get(row.move, {})
        counts[row.move] = {key: before.get(key, 0) + getattr(row, key) for key in Result.values}
    found: list[Json] = [
        {"uci": move.uci, "san": game.san(move), "games": total, **counts[move.uci]}
        for move in game.legal_moves()
        if (total := sum(counts.get(move.uci, {}).values()))
    ]
    return sorted(found, key=lambda move: (-move["games"], move["san"]))
