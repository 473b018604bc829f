"""The job that reviews the backlog's games, newest first, and makes puzzles of their mistakes."""

from collections import Counter
from datetime import timedelta

from club.accounts.models import Club, User
from club.games import damage, gate, history
from club.games.models import Game
from club.games.playable import Json
from club.games.pushes import call_away
from club.jobs.pieces import delete_some
from club.jobs.turns import AT_ONCE, Turn

from ...models import Review
from ...review import reviewer
from ...review.marks import mark_moves
from ...tactics.mistakes import UNDEFENDED, Slip, puzzle_in
from ...tactics.solutions import Tactic
from .. import store
from ..homework import giving
from ..models import Backlog, Card, Mistake, Puzzle, Solver, Source
from . import backlog

# For each player of a game: how many of their worst moves are looked at, and how many kept.
MOST_LOOKED_AT, MOST_KEPT = 8, 3
TRIES_AT_A_GAME = 6


def review_some(turn: Turn) -> timedelta | None:
    if not Club.get().reviews_games:
        return AT_ONCE if delete_some(Backlog.objects.all(), at_a_time=200) else None
    job, waiting = turn.job, Backlog.objects.select_related("game").order_by("pk")
    entry = waiting.filter(game=job.state.get("game")).first() or waiting.last()
    if entry is None:
        return None
    game = entry.game
    if job.state.get("game") != game.id:
        job.state = {"game": game.id, "looked_at": 0}
    elif job.failures >= TRIES_AT_A_GAME or game.damaged or not _go_on(turn, game):
        with turn.piece():
            entry.delete()
        job.state = {}
    return AT_ONCE


def _go_on(turn: Turn, game: Game) -> bool:
    """Does a little, and says whether there was anything to do."""
    if not backlog.is_wanted(game):
        return False
    if (review := Review.objects.filter(game=game).first()) is None:
        with turn.piece():
            review = Review.objects.get_or_create(game=game)[0]
    if not review.is_done:
        reviewer.judge_more(turn, review)
        with turn.piece():
            review.save(force_update=True)
        return True
    moves = list(gate.moves(game, None))
    for number in _suspects(game, moves, review)[turn.job.state["looked_at"] :][:1]:
        _look_at(turn, game, moves[: number + 1])
        turn.job.state["looked_at"] += 1
        return True
    return False


def _suspects(game: Game, moves: list[Json], review: Review) -> list[int]:
    """The indices of people's marked moves, the costliest first."""
    marked = [each for each in mark_moves(moves, review.positions) if each["mark"]]
    found, counts = [], Counter[int]()
    for each in sorted(marked, key=lambda each: -each["loss"]):
        counts[each["seat"]] += 1
        if game.seating[each["seat"]].user and counts[each["seat"]] <= MOST_LOOKED_AT:
            found.append(each["number"] - 1)
    return found


def _look_at(turn: Turn, game: Game, moves: list[Json]) -> None:
    """At the last of these moves."""
    move, player = moves[-1], game.seating[moves[-1]["seat"]].user
    assert player is not None
    if Mistake.objects.filter(game=game, puzzle__owner=player).count() >= MOST_KEPT:
        return
    with damage.guard(game):
        places = [
            (history.rewound(game, each["number"] - 1).snapshot["fen"], each["action"])
            for each in reversed(moves[-2:])
        ]
    slip = Slip(*(part for place in places for part in place))
    use_uci = reviewer.may_use_uci(turn)
    if found := turn.compute(puzzle_in, slip, use_uci, timeout=5 * reviewer.PATIENCE_SECONDS):
        with turn.piece():
            _keep(player, game, move, *found)


def _keep(player: User, game: Game, move: Json, kind: str, tactic: Tactic) -> None:
    # The lock waits for a removal that is under way.
    if not User.objects.select_for_update(no_key=True).filter(pk=player.pk, is_removed=False):
        return
    Solver.objects.select_for_update().get_or_create(user=player)
    fields = store.described(tactic, *["defensiveMove"] * (kind == UNDEFENDED))
    if _is_repeated(player, game, fields["solution"]):
        return
    puzzle, _ = store.add_once(Puzzle(source=Source.CLUB, owner=player, **fields))
    played_at = game.ended_at or game.created_at
    if Mistake.objects.filter(puzzle=puzzle, played_at__gt=played_at).exists():
        # They made it again in a later game, which was looked at first.
        return
    story = {"game": game, "ply": move["number"], "played": move["san"], "kind": kind}
    Mistake.objects.update_or_create(puzzle=puzzle, defaults=story | {"played_at": played_at})
    due = {"due": Club.get().day_of(played_at)}
    Card.objects.update_or_create(user=player, puzzle=puzzle, defaults=due)
    giving.top_up(player)
    call_away([player.pk], None)


def _is_repeated(player: User, game: Game, solution: str) -> bool:
    """A chance that stood for several moves was missed at each of them."""
    kept = Puzzle.objects.filter(owner=player, mistake__game=game)
    return any(puzzle.lines[0][0] == solution.split()[0] for puzzle in kept)
