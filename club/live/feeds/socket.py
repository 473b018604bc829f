from typing import Any

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Forbidden
from club.server.lanes import in_play_lane

from ..sockets import MemberSocket
from . import rooms
from .feed import FEEDS, Feed, Viewer
from .regions import Region

MOST_FEEDS = 5


class PageSocket(MemberSocket):
    """Sends each region of the page's `feeds` whenever it differs from what the page `has`."""

    async def opened(self) -> None:
        self.viewer = Viewer(self.user, self.query.get("query", ""))
        self.language = self.entry.language
        self.came_with = set(self.query.get("has", "").split())
        self.digests: dict[str, str] = {}
        self.feeds = [_feed(name) for name in self.query.get("feeds", "").split()[:MOST_FEEDS]]
        if not await in_play_lane(self._is_admitted):
            raise _no_such_feed()
        await self.accept()
        self.send_json({"type": "page"})
        entered = [
            self.while_open.enter_context(rooms.following(kind, key, self))
            for kind, key in set(self.feeds)
        ]
        for room in entered:
            await room.welcome(self)

    def show(self, regions: list[Region]) -> None:
        for region in regions:
            had = {self.digests[region.id]} if region.id in self.digests else self.came_with
            self.digests[region.id] = region.digest
            if region.digest not in had:
                self.write(region.frame)

    async def access_changed(self, event: dict[str, Any]) -> None:
        """The account may have stopped being an organiser, or a class's teacher."""
        await super().access_changed(event)
        user = await in_play_lane(User.objects.filter(pk=self.user.pk).first)
        self.viewer = self.viewer._replace(user=user or self.user)
        if not await in_play_lane(self._is_admitted):
            await self.turn_out()

    def _is_admitted(self) -> bool:
        return all(kind.admits(self.viewer.user, key) for kind, key in self.feeds)


def _feed(text: str) -> tuple[type[Feed], str]:
    name, _colon, key = text.partition(":")
    if name not in FEEDS:
        raise _no_such_feed()
    return FEEDS[name], key


def _no_such_feed() -> Forbidden:
    return Forbidden(_("You cannot follow that."))
