"""A review as its readers get it."""

from club.games import damage, gate
from club.games.models import Game
from club.games.playable import Json

from ..analysis import fair_play
from ..engine.options import new_game
from ..models import Review
from .explaining import explain
from .faults import outlook
from .marks import engine_name, mark_moves, summarise
from .reviewer import is_running

UNMARKED: Json = {"line": [], "reply": None, "fault": None, "why": None}


def report_on(game: Game) -> Json:
    """One that was given up is as good as none: asking for it again takes it up."""
    # The job first, as it may end between the two reads.
    running, review = is_running(game.id), Review.objects.filter(game=game).first()
    marked = _explained(game, review.positions) if review else []
    return {
        "status": "done" if review and review.is_done else "running" if running else "none",
        "reviewer": engine_name(review.reviewer) if review else None,
        "moves": marked,
        "players": [summarise(marked, seat) for seat in (0, 1)],
    }


def _explained(game: Game, positions: list[Json]) -> list[Json]:
    moves, found = list(gate.moves(game, None, upto=len(positions))), []
    # For each marked move, the positions in which the review names a best move.
    advised: dict[int, set[str]] = {}
    with damage.guard(game):
        engine, rules = new_game(game.options), game.options["rules"]
        for ply, marked in enumerate(mark_moves(moves, positions)):
            action, fen, more = moves[ply]["action"], engine.fen(), UNMARKED
            engine.push(action)
            if marked["mark"]:
                before, after = (outlook(each, marked["seat"]) for each in positions[ply : ply + 2])
                more = explain(rules, fen, action, before, after)
                advised[ply] = {fen, engine.fen()}
            found.append(marked | more)
    # Or a running game could be imported, and reviewed as it goes.
    barred = fair_play.in_play(set().union(*advised.values()))
    for ply in (ply for ply, fens in advised.items() if fens & barred):
        why = fair_play.kept_out().detail
        found[ply] |= UNMARKED | {"better": None, "better_san": None, "why": why}
    return found
