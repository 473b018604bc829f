"""Where the best computer would have played otherwise, knowing only what the player knew."""

from collections.abc import Container, Iterable, Iterator
from typing import NamedTuple

from . import seat_view
from .computer.tactics import Tactics
from .engine import CrazyEights
from .engine.house_rules import house_rules
from .seat_view import Json

# Chances that differ by less are as good as each other.
SLIGHT = 0.05


class Opinion(NamedTuple):
    # The turns with a choice, and those of them at which it differs.
    choices: int
    turns: list[Json]


def of_game(
    seed: str, options: Json, seats: int, moves: Iterable[Json], own: Container[int]
) -> Opinion:
    """`own` has the numbers of the player's moves. This runs in a worker, with no Django."""
    verdicts = list(_verdicts(CrazyEights(seats, seed, house_rules(options)), options, moves, own))
    return Opinion(len(verdicts), list(filter(None, verdicts)))


def _verdicts(
    game: CrazyEights, options: Json, moves: Iterable[Json], own: Container[int]
) -> Iterator[Json | None]:
    """`own` has the numbers of the player's moves. A worker runs this, with no Django."""
    seen: list[Json] = []
    for move in moves:
        seat = move["seat"]
        if move["number"] in own and _has_a_choice(game):
            state = seat_view.state_for(game, seat)
            view = {"you": seat, "options": options, "state": state}
            verdict = _judge(Tactics(view | {"legal_actions": game.legal_actions()}, seen), move)
            yield verdict and verdict | {"deal": len(game.score_sheet) + 1}
        faced = seat_view.facing(game)
        step = seat_view.replay(game, move)
        told = seat_view.played(step, faced).entry(seat, may_know=False, type=move["type"])
        seen = [] if step.deal_result else [*seen, told]


def _has_a_choice(game: CrazyEights) -> bool:
    """The suit that a last card names is none."""
    actions = game.legal_actions()
    return len(actions) > 1 and (len(game.hand(game.turn)) > 1 or "draw" in actions)


def _judge(tactics: Tactics, move: Json) -> Json | None:
    played, defence, state = move["action"], tactics.defend(), tactics.state
    better = defence or tactics.lead()
    if better == played or (len(state["hand"]) == 1 and better[:2] == played[:2]):
        return None
    risk, better_risk = (
        None if action in ("draw", "pass") else round(tactics.risk(action), 2)
        for action in (played, better)
    )
    return {
        "number": move["number"],
        **{name: state[name] for name in ("hand", "top", "suit")},
        "played": played,
        "better": better,
        "risk": risk,
        "better_risk": better_risk,
        "why": "stop" if defence else _why(played, better, risk, better_risk),
    }


def _why(played: str, better: str, risk: float | None, better_risk: float | None) -> str:
    if risk is None or better_risk is None:
        return "play"
    if played[0] == "8" and better[0] != "8":
        return "keep_eight"
    return "harder" if risk - better_risk >= SLIGHT else "close"
