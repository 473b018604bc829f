from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from club.base.refusals import Refusal
from club.games.models import Channel, Game, Status
from club.games.playable import Json
from club.games.pushes import SPECTATORS, game_group
from club.games.services import play
from club.server.lanes import in_play_lane

from .stream import Stream


class TableStream(Stream):
    """Open for as long as the caller's table waits. Hanging up withdraws the table."""

    method = "POST"
    game_id: str

    async def wait(self, first_line: Json | None) -> None:
        await self.join(game_group(self.game_id))
        await self.begin()
        await self.write(first_line)
        await self.catch_up([self])

    async def decided(self) -> None:
        """The game has started, or never will."""
        await self.end()

    async def game_changed(self, event: Json) -> None:
        if event["views"][SPECTATORS]["status"] != Status.WAITING:
            await self.decided()

    @classmethod
    async def catch_up(cls, listeners: Sequence[Self]) -> None:
        games = Game.objects.filter(pk__in=[s.game_id for s in listeners], status=Status.WAITING)
        waiting = await in_play_lane(lambda: set(games.values_list("pk", flat=True)))
        for stream in listeners:
            if stream.game_id not in waiting:
                await stream.decided()

    async def lost(self) -> None:
        with suppress(Refusal):
            await in_play_lane(play.abort, self.game_id, self.user, Channel.API, if_waiting=True)
