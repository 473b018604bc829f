"""Chat, games and their aids that a teacher has switched off for a lesson.

A game that is off cannot be set up or joined. One in play goes on, and so does a tournament.
"""

from collections.abc import Iterable

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import Club, User
from club.base.refusals import Forbidden

from .models import Game, Seat
from .registry import GAME_TYPES

CHAT = "chat"
# Hears of every change to a class, as its switches or those under them may differ.
GROUP = "switches"


class SwitchedOff(Forbidden):
    pass


def titles() -> dict[str, str]:
    """All that can be switched off, and what people call it."""
    games = {slug: game.title for slug, game in GAME_TYPES.items()}
    aids = {name: title for game in GAME_TYPES.values() for name, title in game.aids.items()}
    return {CHAT: _("Chat"), **{name: str(title) for name, title in (games | aids).items()}}


def off_for(user: User) -> frozenset[str]:
    """`CHAT`, the slugs of games, and their aids."""
    found = permissions.switched_off([user.pk]) if user.may_be_in_lesson else {}
    return found.get(user.pk, frozenset())


def why_off(kind: str) -> str:
    detail = _("Your teacher has switched %(game)s off for this lesson.")
    return detail % {"game": GAME_TYPES[kind].title}


def require_game(kind: str, asker: User, seats: Iterable[Seat] = ()) -> None:
    """It must be on for the asker, and for everyone seated."""
    people = [asker, *(seat.user for seat in seats if seat.user)]
    off = permissions.switched_off([person.pk for person in people])
    for person in people:
        if kind not in off.get(person.pk, ()):
            continue
        detail = _("%(name)s cannot play %(game)s just now: it is switched off for their lesson.")
        theirs = detail % {"name": person, "game": GAME_TYPES[kind].title}
        raise SwitchedOff(why_off(kind) if person == asker else theirs)


def why_no_chat(user: User, game: Game) -> str:
    """Empty if the user may chat here. A pupil is not to be spoken to, nor to speak by a bot."""
    if not Club.get().chat_enabled:
        return _("The organiser has switched chat off.")
    own = {user.pk, user.owner_id or user.pk}
    company = {seat.user_id for seat in game.seating if seat.user_id and game.seat_of(user)}
    silenced = {pk for pk, off in permissions.switched_off(own | company).items() if CHAT in off}
    if silenced & own:
        return _("Your teacher has switched chat off for this lesson.")
    return _("Chat is switched off for someone at this table.") if silenced else ""
