"""Games described in words that a beginner understands."""

from collections.abc import Sequence

from .models import Game, Status

ENDINGS = {
    "resignation": "{winners} won: {losers} resigned.",
    "timeout": "{winners} won: {losers} ran out of time.",
    "adjudication": "{winners} won by the organiser’s ruling.",
}
DRAWS = {
    "agreement": "The players agreed to a draw.",
    "timeout": "A draw: time ran out, but the other side has too few pieces left to win.",
    "adjudication": "A draw by the organiser’s ruling.",
}
ABORTS = {
    "withdrawn": "The invitation was withdrawn.",
    "declined": "The invitation was declined.",
    "expired": "The invitation expired before everyone had joined.",
    "called_off": "The game was called off before it got going. It does not count.",
    "no_first_turn": "A first turn was not taken in time, so the game does not count.",
    "adjudication": "The organiser called the game off.",
    "unfinished": "The file gives no result.",
    "idle": "Nobody moved for 30 days, so the game was called off.",
}


def names(items: Sequence[object]) -> str:
    *others, last = map(str, items)
    return f"{', '.join(others)} and {last}" if others else last


def summary(game: Game) -> str | None:
    """How the game ended."""
    if not game.is_over:
        return None
    ending = ABORTS[game.reason] if game.status == Status.ABORTED else _result(game)
    return f"{ending} “{game.note}”" if game.note else ending


def _result(game: Game) -> str:
    winners = [seat for seat in game.seating if seat.won]
    if game.is_imported and game.reason not in game.endings:
        # The file does not say why.
        return f"{names(winners)} won." if winners else "A draw."
    losers = [seat for seat in game.seating if not seat.won and not seat.departed]
    sentence = (ENDINGS if winners else DRAWS).get(game.reason) or game.tell_ending(game.reason)
    if game.reason == "timeout" and winners and losers[0].index in game.yet_to_move:
        sentence = "{winners} won by forfeit: {losers} did not take a first turn."
    return sentence.format(winners=names(winners or [""]), losers=names(losers or [""]))


def time_control(game: Game) -> str:
    if game.clock_days is not None:
        return f"{game.clock_days} day{'s' * (game.clock_days > 1)} a move"
    if game.clock_initial is None:
        return "No clock"
    minutes, seconds = divmod(game.clock_initial, 60)
    initial = f"{game.clock_initial} s" if seconds else f"{minutes} min"
    return f"{initial} + {game.clock_increment} s" if game.clock_increment else initial
