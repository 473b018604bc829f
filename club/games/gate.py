"""The only forms in which a game leaves the server, each built from named fields for one seat.

A `seat` of None is a spectator.
"""

from collections.abc import Iterable, Iterator, Mapping

from django.utils import timezone

from club.accounts import permissions
from club.accounts.models import User
from club.base.plays import Played

from . import clock, damage, history, policy, selectors, wording
from .models import ChatLine, Game, Move, Seat, Status
from .playable import Json

# A push that would have to repeat more moves leaves them for its hearers to fetch.
MOST_MOVES_PUSHED = 2000


def viewpoint(game: Game, user: User | None) -> int | None:
    seat = game.seat_of(user)
    return seat.index if seat else None


def view_for(game: Game, user: User | None) -> Json:
    return view(game, viewpoint(game, user))


def view(game: Game, seat: int | None) -> Json:
    return views(game, [seat])[seat]


def views(game: Game, seats: Iterable[int | None]) -> dict[int | None, Json]:
    with damage.guard(game):
        common = _for_everyone(game)
        return {seat: common | _for_seat(game, seat) for seat in seats}


def list_for(games: Iterable[Game], user: User) -> list[Json]:
    return list(damage.each(games, lambda game: view_for(game, user)))


def _for_seat(game: Game, seat: int | None) -> Json:
    to_act = seat is not None and seat == game.turn
    return {
        "you": seat,
        "legal_actions": game.legal_actions() if to_act else [],
        "state": game.state_for(seat),
        "can_abort": seat is not None and not game.seating[seat].is_out and policy.may_abort(game),
        "can_hint": seat is not None and policy.may_hint(game),
        "can_take_back": seat is not None and policy.may_take_back(game),
        "hint": game.hint if to_act else None,
        "vacated": policy.vacated_seats(game, seat),
    }


def _for_everyone(game: Game) -> Json:
    now, seats = timezone.now(), game.seating
    first_turns = game.is_playing and game.is_timed and game.yet_to_move and not game.paused_at
    winners = [each.index for each in seats if each.won]
    common = {
        "id": game.id,
        "game": game.kind,
        "status": game.status,
        "version": game.version,
        "seats": [{"name": each.name, "kind": each.kind} for each in seats],
        "faces": [_face(each) for each in seats],
        "options": game.options,
        "rated": game.rated,
        "ratings": [_rating(each) for each in seats] if game.rated else None,
        "imported": game.is_imported,
        "tournament": game.tournament_id,
        "turn": game.turn,
        "move_count": game.ply,
        "clock": clock.control(game),
        "time_odds": game.time_odds,
        "clocks": clock.readings(game, now),
        "ticking": clock.is_ticking(game) and not game.paused_at,
        "paused": game.is_playing and game.is_timed and game.paused_at is not None,
        "abort_in": clock.time_left(game, now) if first_turns else None,
        "absence": policy.absence(game).value if first_turns else None,
        "excused": policy.is_excused(game),
        "awaits_step": game.awaits_step,
        "waiting_for": [each.index for each in seats if game.is_waiting and not each.joined],
        "host_offline": selectors.offline_host(game) is not None,
        "declined": [
            {"seat": each.index, "reason": each.declined}
            for each in seats
            if each.declined is not None
        ],
        "departed": [each.index for each in seats if each.departed],
        "offers": game.offers,
        "chat_lines": game.chat_lines,
        "result": (
            {"winners": winners, "reason": game.reason} if game.status == Status.FINISHED else None
        ),
        "ending": wording.ending(game),
        "rematch": game.rematch.id if game.is_over and game.rematch else None,
    }
    return common | {"summary": wording.tell(common) if game.is_over else None}


def _face(seat: Seat) -> Json:
    absent = seat.stands_in_for if seat.is_kept else None
    return {
        "display_name": seat.display_name,
        "avatar": seat.face,
        "guest": seat.is_guest,
        "kept_for": absent.username if absent else None,
    }


def _rating(seat: Seat) -> Json | None:
    if seat.rating is None:
        return None
    return {"rating": seat.rating, "provisional": seat.provisional, "change": seat.rating_change}


def moves(game: Game, seat: int | None, after: int = 0, upto: int | None = None) -> Iterator[Json]:
    """The moves that stand, numbered from 1."""
    with damage.guard(game):
        for move in history.steps(game, after, upto):
            yield _numbered(game, move, seat)


def _numbered(game: Game, move: Move, seat: int | None) -> Json:
    return {"number": move.ply, **entry(game, move, seat)}


def changes(game: Game, readers: Mapping[str, User | None]) -> dict[str, Json] | None:
    """For each reader, the last moves and the chat that are new since the version before.

    None if that cannot be told.
    """
    uncovered: list[Json] = []
    if game.just_ended and game.hides_information:
        # The end shows everyone the same cards, in all the moves.
        if game.ply > MOST_MOVES_PUSHED:
            return None
        try:
            uncovered = list(moves(game, None))
        except damage.Damaged:
            return None
    found, caption = {}, _changed_caption(game)
    for place, user in readers.items():
        seat, room = viewpoint(game, user), permissions.chat_room(user, game)
        found[place] = {
            "moves": uncovered or [_numbered(game, step, seat) for step in game.new_steps],
            "chat": [chat_line(line) for line in game.new_lines if line.room == room],
            **({} if caption is None else {"caption": caption}),
        }
    return found


def _changed_caption(game: Game) -> str | None:
    if game.new_steps:
        return game.new_caption() or None
    was_taken_back = game.is_playing and game.moved_version == game.version
    return game.captions([game]).get(game.id, "") if was_taken_back else None


def chat_line(line: ChatLine) -> Json:
    author = line.author
    said = {"id": line.pk, "name": author.username, "kind": author.kind, "text": line.text}
    shown = {"display_name": author.display_name, "guest": author.is_guest}
    return said | {name: value for name, value in shown.items() if value}


def log(game: Game, seat: int | None) -> Iterator[Json]:
    """Everything that happened, including offers, takebacks and the moves taken back."""
    with damage.guard(game):
        for move in history.entries(game):
            yield {"number": move.number, "move_count": move.ply, **entry(game, move, seat)}


def entry(game: Game, move: Move, seat: int | None) -> Json:
    may_know = game.is_over or (seat is not None and seat == move.seat)
    played = Played(move.action, move.detail, move.secret)
    return played.entry(move.seat, may_know=may_know, type=move.type, clock=move.clock)


def states(game: Game, seat: int | None) -> Iterator[Json]:
    """The state at the start and after each move that stands."""
    with damage.guard(game):
        for copy in history.replay(game, history.opening(game)):
            yield copy.state_for(seat)


def frame(game: Game, seats: Iterable[int | None], ply: int | None = None) -> list[Json]:
    """The state for each of these seats after a number of moves, or now."""
    with damage.guard(game):
        position = game if ply is None else history.rewound(game, ply)
        return [position.state_for(seat) for seat in seats]


def recollection(game: Game, seat: int) -> tuple[Json, list[Json]]:
    """For a computer: the moves that still bear on play, and a view with the state before them."""
    with damage.guard(game):
        before = history.checkpoint(game, game.settled_plies())
        seen = view(game, seat) | {"earlier_state": before.state_for(seat)}
    return seen, list(moves(game, seat, before.ply))


def record(game: Game, seat: int | None) -> Json:
    """The view with the moves. Once a game is over, this is enough for anyone to replay it."""
    return {**view(game, seat), "moves": list(moves(game, seat))}
