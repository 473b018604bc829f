from collections.abc import Iterator

from club.accounts import permissions
from club.accounts.models import User
from club.live import presence
from club.live.feeds.feed import Feed, Viewer
from club.live.feeds.regions import Region


class Arrived(Feed):
    """Who has come in, under the address on the projector."""

    name = "arrived"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.people = list(presence.online_users().filter(kind=User.Kind.HUMAN, is_organiser=False))

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [presence.ARRIVALS_GROUP]

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return not key and permissions.may_run_club(user)

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        yield self.whole("arrived", "desk/live/arrived.html", lambda: {"arrived": self.people})
