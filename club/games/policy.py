"""Conduct: what a game allows, what absence means in it, and whether it counts.

Every answer follows from the game's own rows, and from who is online.
"""

from enum import StrEnum

from club.live.presence import is_online

from .models import Game, Move, Seat, Status


class Absence(StrEnum):
    """What comes of letting one's time for a turn run out."""

    ABORT = "abort"
    LOSS = "loss"
    # A loss that says nothing of anyone's strength.
    FORFEIT = "forfeit"


def is_binding(game: Game) -> bool:
    """Nobody may get out of it: a tournament has paired it, or a rated hand has been seen."""
    return game.tournament_id is not None or (game.rated and game.hides_information)


def may_abort(game: Game) -> bool:
    return game.is_waiting or (game.is_playing and bool(game.yet_to_move) and not is_binding(game))


def may_hint(game: Game) -> bool:
    """Only where nobody else could mind."""
    alone = sum(not seat.is_computer for seat in game.seating) == 1
    return game.is_playing and alone and game.tournament_id is None


def may_take_back(game: Game) -> bool:
    return game.allows_takebacks and not game.rated and game.tournament_id is None


def may_rematch(game: Game) -> bool:
    return game.is_over and game.tournament_id is None and not game.is_imported


def may_be_rated(seats: list[Seat]) -> bool:
    return not any(seat.is_computer or seat.is_guest for seat in seats)


def may_seat_guests(game: Game) -> bool:
    """If the club allows guests at all."""
    has_room = game.is_waiting and any(seat.is_open for seat in game.seating)
    return has_room and not (game.rated or game.is_paired)


def vacated_seats(game: Game, asker: int | None) -> list[int]:
    """The seats that this one may give to a computer: of those who left, or hold up the table."""
    is_casual = not (game.rated or game.is_paired)
    if game.stand_in_level is None or not (is_casual and game.is_playing):
        return []
    if asker is None or game.seating[asker].departed:
        return []
    return [each.index for each in game.seating if each.index != asker and _has_left(game, each)]


def _has_left(game: Game, seat: Seat) -> bool:
    if seat.user is None:
        return False
    if seat.departed:
        # It is dealt in by a kind of move that an older bot would misread.
        return not any(each.kind == "bot" and not each.departed for each in game.seating)
    # With days for a turn it is no fault to be away, and a bot that polls is never online.
    may_be_away = game.clock_days is not None or seat.user.is_bot
    return seat.index == game.turn and not (may_be_away or is_online(seat.user))


def outlives_a_decline(game: Game) -> bool:
    """Whether the table waits for its host to fill the seat. A bot that hosts expects an end."""
    return len(game.seating) > game.seat_counts[0] and not game.host.is_bot


def is_deserted_by(game: Game, leaver: Seat) -> bool:
    """Whether several computers, and nobody else, would be left to play on."""
    staying = [seat for seat in game.seating if not seat.departed and seat.index != leaver.index]
    return not leaver.is_computer and len(staying) > 1 and all(s.is_computer for s in staying)


def absence(game: Game) -> Absence:
    """For the seat to act in a running game."""
    if not game.is_timed or (game.yet_to_move and not is_binding(game)):
        return Absence.ABORT
    return Absence.LOSS if absentee(game) is None else Absence.FORFEIT


def is_excused(game: Game) -> bool:
    """Whether this is the first turn of someone who may finish another game before it."""
    return game.turn in game.busy_seats and game.turn in game.yet_to_move


def absentee(game: Game) -> int | None:
    """The seat to act, if it has not come."""
    return game.turn if game.turn is not None and has_not_come(game, game.turn) else None


def has_not_come(game: Game, seat: int) -> bool:
    """A tournament seated it, and it has done nothing. Elsewhere, all chose to sit down."""
    if game.tournament_id is None or seat not in game.yet_to_move:
        return False
    # Drawing a card is an action, but not yet a turn.
    return game.ply == 0 or not game.log.filter(type=Move.Type.MOVE, seat=seat).exists()


def forfeiter(game: Game) -> Seat | None:
    """The seat that lost by not coming, whether the clock or an organiser said so."""
    if game.no_show is None or not any(seat.won for seat in game.seating):
        return None
    absent = game.seating[game.no_show]
    return None if absent.won else absent


def counts_for_rating(game: Game) -> bool:
    return game.rated and game.status == Status.FINISHED and game.no_show is None
