from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from club.base.refusals import Refusal
from club.games.models import Channel, Game, Status
from club.games.playable import Json
from club.games.pushes import SPECTATORS, game_group
from club.games.services import matchmaking, play
from club.server.lanes import in_play_lane

from .base import read_fields
from .inputs import read_terms
from .scope import check_family
from .stream import Stream


class SeekStream(Stream):
    """Quick pairing. It ends when an opponent comes, and hanging up withdraws the table."""

    method = "POST"

    async def opened(self, body: bytes) -> None:
        check_family("board", self.user)
        terms = read_terms(read_fields(body))
        clock, rated = terms["clock"], terms["rated"]
        game = await in_play_lane(matchmaking.pair, self.user, self.only_for, clock, rated)
        self.game_id = game.id
        if game.clock_initial is None:
            # Nobody waits at a screen for a correspondence game.
            await self.answer_once(200, {"id": game.id})
            return
        await self.join(game_group(game.id))
        await self.begin()
        await self.write(None)
        await self.catch_up([self])

    async def game_changed(self, event: Json) -> None:
        if event["views"][SPECTATORS]["status"] != Status.WAITING:
            await self.end()

    @classmethod
    async def catch_up(cls, listeners: Sequence[Self]) -> None:
        games = Game.objects.filter(pk__in=[s.game_id for s in listeners], status=Status.WAITING)
        waiting = await in_play_lane(lambda: set(games.values_list("pk", flat=True)))
        for stream in listeners:
            if stream.game_id not in waiting:
                await stream.end()

    async def lost(self) -> None:
        with suppress(Refusal):
            await in_play_lane(play.abort, self.game_id, self.user, Channel.API, if_waiting=True)
