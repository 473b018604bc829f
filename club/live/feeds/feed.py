from collections.abc import Callable, Hashable, Iterable, Iterator
from typing import Any, ClassVar, NamedTuple

from django.utils.translation import get_language

from club.accounts.models import User

from .regions import Region, Row, draw

FEEDS: dict[str, type["Feed"]] = {}


class Viewer(NamedTuple):
    user: User
    # The page's own query string.
    query: str = ""


class Feed:
    """One reading of what some regions show. `__init__` makes the queries that all viewers share,
    and words nothing, as it runs in nobody's language.

    `key` says which one it is of its kind, such as which tournament.
    """

    name: ClassVar[str]
    # Changes that come within this time of a reading are merged into the next.
    rest_seconds: ClassVar[float] = 1
    # For changes that nothing announces, and pushes that were lost.
    look_again_seconds: ClassVar[float] = 20

    def __init_subclass__(cls) -> None:
        FEEDS[cls.name] = cls

    def __init__(self, key: str) -> None:
        self._made: dict[Hashable, Region] = {}

    @classmethod
    def groups(cls, key: str) -> list[str]:
        """A push to any of these means that it may have changed."""
        raise NotImplementedError

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return not key

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        """Called for every viewer, so it only chooses: `whole` and `listed` do the work once."""
        raise NotImplementedError

    def listed(
        self, element_id: str, rows: Callable[[], Iterable[Row]], audience: Hashable = None
    ) -> Region:
        """Made for the first viewer of each audience and language, and shared by the rest."""
        key = element_id, audience, get_language()
        if key not in self._made:
            self._made[key] = Region(element_id, rows())
        return self._made[key]

    def whole(
        self,
        element_id: str,
        template: str,
        context: Callable[[], dict[str, Any]],
        audience: Hashable = None,
    ) -> Region:
        return self.listed(element_id, lambda: [Row(draw(template, context()))], audience)
