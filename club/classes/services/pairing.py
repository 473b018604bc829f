"""Starting a game for everyone who is here, and calling those games off."""

import random
from collections.abc import Collection
from typing import NamedTuple

from django.db.models import Q
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit
from club.accounts.models import User
from club.base.refusals import Invalid
from club.games import policy, switches, wording
from club.games.models import Game, Seat, Status
from club.games.playable import Json
from club.games.selectors import seated
from club.games.services import rulings, tables
from club.games.services.locking import lock_all
from club.live import presence

from .. import report, seating, selectors
from ..models import SchoolClass
from .locking import changing

STRENGTH, RANDOM = "strength", "random"
# Enough for the last few lessons.
GAMES_REMEMBERED = 100
CALLED_OFF = wording.stock_note(gettext_noop("The class has moved on."))


class Round(NamedTuple):
    school_class: SchoolClass
    games: list[Game]
    # Here, but left in the games that they were playing.
    busy: list[User]


def pair_everyone(
    class_id: str,
    user: User,
    game: str,
    *,
    by: str = STRENGTH,
    options: Json | None = None,
    clock: Json | None = None,
    rated: bool = False,
    level: int = 1,
) -> Round:
    """`level` is that of the computer which an odd one out plays, if they can join no table."""
    with changing(class_id, user) as school_class:
        terms = tables.draft(game, user, options, clock, rated, 2)
        if game in school_class.off_now:
            detail = _("%(game)s is switched off for this class. Switch it on first.")
            raise switches.SwitchedOff(detail % {"game": terms.title})
        free, busy = _present(school_class)
        pupils = {pupil.pk: pupil for pupil in free}
        games = []
        for table in _tables(school_class, list(pupils), terms, by):
            new = tables.draft(game, user, options, clock, rated, max(len(table), 2))
            new.school_class = school_class
            games.append(_start(new, [pupils[pk] for pk in table], level))
        audit.log(user, school_class, gettext_noop("Paired %(count)d."), count=len(free))
    return Round(school_class, games, busy)


def busy_pupils(school_class: SchoolClass) -> set[int]:
    """In a game with a clock in minutes, or one that was paired here. Slower games can wait."""
    pressing = Q(clock_initial__isnull=False) | Q(school_class=school_class, tournament=None)
    games = Game.objects.filter(pressing, status=Status.PLAYING)
    seats = Seat.objects.filter(game__in=games, departed=False, user__classes=school_class)
    return set(seats.values_list("user", flat=True))


def _present(school_class: SchoolClass) -> tuple[list[User], list[User]]:
    """Those who are free, and those who are busy."""
    here = list(filter(presence.is_online, selectors.enabled_pupils(school_class)))
    busy = busy_pupils(school_class)
    if not here:
        raise Invalid(_("Nobody is here. Pupils count as here while they have Parlour open."))
    if all(pupil.pk in busy for pupil in here):
        raise Invalid(_("No game was started, as everyone who is here is playing already."))
    free = [pupil for pupil in here if pupil.pk not in busy]
    return free, [pupil for pupil in here if pupil.pk in busy]


def _tables(
    school_class: SchoolClass, pupils: list[int], terms: Game, by: str
) -> list[seating.Table]:
    rng = random.Random()
    rng.shuffle(pupils)
    if by == STRENGTH:
        records = report.records(pupils)
        pupils.sort(key=lambda pupil: records[pupil, terms.kind].strength, reverse=True)
    earlier = [
        [seat.user_id for seat in game.seating if seat.user_id]
        for game in seated(selectors.paired_games(school_class)[:GAMES_REMEMBERED])
    ]
    return seating.seat(pupils, earlier, 3 in terms.seat_counts, rng)


def _start(game: Game, pupils: list[User], level: int) -> Game:
    game.seating = [Seat(game=game, user=pupil, joined=True, reserved=True) for pupil in pupils]
    if len(pupils) == 1:
        game.seating.append(tables.seat_for(game, game.host, f"computer:{level}"))
    for index, seat in enumerate(game.seating):
        seat.index = index
    game.rated = game.rated and policy.may_be_rated(game.seating)
    return tables.open_table(game)


def odd_one_out(game: Game) -> User | None:
    """Of a paired game: whoever plays the computer, or was added to a pair."""
    pupils = [seat.user for seat in game.seating if seat.user]
    return None if len(pupils) == 2 else pupils[-1]


def call_off(class_id: str, user: User, only: Collection[str] | None = None) -> int:
    """The paired games that are still in play, or `only` these of them. Returns how many."""
    with changing(class_id, user) as school_class:
        game_ids = lock_all(selectors.paired_games_in_play(school_class))
        ended = [
            rulings.rule(game_id, user, None, CALLED_OFF, if_playing=True).just_ended
            for game_id in game_ids
            if only is None or game_id in only
        ]
        if count := sum(ended):
            deed = gettext_noop("Called off its paired games: %(count)d.")
            audit.log(user, school_class, deed, count=count)
    return count
