"""What changes on a class's pages. Only those who run the class may follow them."""

from collections.abc import Iterator

from club.accounts import permissions
from club.accounts.full_names import Sight
from club.accounts.models import User
from club.games import damage, gate, pushes, switches
from club.games.models import Game
from club.games.pages.feeds import seat_looks
from club.games.selectors import seated
from club.live import presence
from club.live.feeds.feed import Feed, Viewer
from club.live.feeds.regions import Region, Row, draw_once

from . import selectors
from .models import SchoolClass
from .services import pairing
from .wall import games_on_wall


class Classroom(Feed):
    """Who is here, and the games that were paired. The key is the class's id."""

    name = "classroom"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        school_class = selectors.find_class(key)
        pupils = selectors.by_name(selectors.enabled_pupils(school_class))
        here, busy = set(filter(presence.is_online, pupils)), pairing.busy_pupils(school_class)
        games = seated(selectors.paired_games_in_play(school_class).reverse())
        self.context = {
            "school_class": school_class,
            "sight": _sight_in(school_class),
            "size": len(pupils),
            "here": len(here),
            "free": [pupil for pupil in pupils if pupil in here and pupil.pk not in busy],
            "busy": [pupil for pupil in pupils if pupil in here and pupil.pk in busy],
            "away": [pupil for pupil in pupils if pupil not in here],
            "games": games,
            "odd_ones": [(odd, game) for game in games if (odd := pairing.odd_one_out(game))],
        }

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [presence.ARRIVALS_GROUP, pushes.TABLES_GROUP, switches.GROUP]

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return _runs(user, key)

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        yield self.whole("here", "classes/live/here.html", lambda: self.context)
        yield self.whole("paired", "classes/live/paired.html", lambda: self.context)


class Wall(Feed):
    """It looks once a second and hears of no move, so it adds nothing to a move's path."""

    name = "wall"
    rest_seconds = 0
    look_again_seconds = 1

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.school_class = selectors.find_class(key)
        self.sight, self.games = _sight_in(self.school_class), games_on_wall(self.school_class)

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return []

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return _runs(user, key)

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        notices = {"school_class": self.school_class}
        yield self.whole("wall-notice", "classes/live/wall_notice.html", lambda: notices)
        yield self.listed("wall", lambda: damage.each(self.games, self._tile))

    def _tile(self, game: Game) -> Row:
        """A spectator's state, even where the teacher has a seat."""
        names = tuple(seat_looks(seat, self.sight) for seat in game.seating)
        context = {"game": game, "sight": self.sight, "state": gate.frame(game, [None])[0]}
        return Row(draw_once("classes/live/tile.html", context, (game.id, game.version, names)))


def _runs(user: User, class_id: str) -> bool:
    current = SchoolClass.objects.filter(archived_at=None)
    found = current.filter(pk=class_id).first() if class_id.isalnum() else None
    return found is not None and permissions.may_run_class(user, found)


def _sight_in(school_class: SchoolClass) -> Sight:
    """The same for all who run it, so they are one audience, and a projector names no outsider."""
    return Sight(pupils=frozenset(school_class.pupils.values_list("pk", flat=True)))
