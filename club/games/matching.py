"""Which step `computer:auto` stands for. It follows from a player's latest games against it."""

from collections.abc import Sequence
from itertools import takewhile

from django.db.models import Exists, OuterRef

from club.accounts.models import User

from .models import Game, Move, Seat, Status

AUTO = "computer:auto"
# A first game should be a kind one.
FIRST_STEP = 4
# A run of wins, or of losses, moves a step further each time, up to so many.
LONGEST_STRIDE = 4


def resolve(game: Game, host: User, names: Sequence[str | None]) -> list[str | None]:
    """The seats' names with a level for `AUTO`, which suits the first account among them."""
    if AUTO not in names or not game.computer.steps:
        return list(names)
    player = next(filter(None, (User.objects.named(name) for name in names if name)), host)
    matched = f"computer:{level_for(player, game)}"
    return [matched if name == AUTO else name for name in names]


def level_for(player: User, game: Game) -> int:
    steps = game.computer.steps
    if not (latest := _latest(player, game)):
        return steps[FIRST_STEP - 1]
    level, result = latest[0]
    run = len(list(takewhile(lambda each: each[1] == result, latest)))
    return min(max(level + result * run, steps[0]), steps[-1])


def _latest(player: User, game: Game) -> list[tuple[int, int]]:
    """Newest first: the level, and 1 for a win, -1 for a loss or 0. A win with help is a 0."""
    own = Seat.objects.filter(user=player)
    helped = Move.objects.filter(
        game=OuterRef("game"), type__in=[Move.Type.HINT, Move.Type.TAKEBACK]
    )
    opponents = (
        Seat.objects.filter(game__in=own.values("game"), level__in=game.computer.steps)
        # Asked for the finished ones by status, SQLite would read every game of the club.
        .filter(game__kind=game.kind, game__ended_at__isnull=False)
        .exclude(game__status=Status.ABORTED)
        .exclude(game__options__has_key="position")
        .annotate(beaten=Exists(own.filter(game=OuterRef("game"), won=True)) & ~Exists(helped))
        .order_by("-game__ended_at")
    )
    rows = opponents.values_list("level", "beaten", "won")[:LONGEST_STRIDE]
    return [(level or 0, beaten - won) for level, beaten, won in rows]
