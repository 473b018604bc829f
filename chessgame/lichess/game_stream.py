import asyncio
from collections.abc import Sequence
from typing import Self

from club.games import gate
from club.games.damage import Damaged
from club.games.models import ChatLine, Game
from club.games.playable import Json
from club.games.pushes import SPECTATORS, game_group
from club.games.selectors import versions_of
from club.server import push
from club.server.lanes import in_play_lane

from . import shapes
from .event_stream import events_group
from .scope import check_family, own_game
from .stream import Stream


class GameStream(Stream):
    """`gameFull`, then a `gameState` for each move, offer and takeback, until the game ends."""

    game: Game

    async def opened(self, body: bytes) -> None:
        route = self.scope["url_route"]["kwargs"]
        check_family(route["family"], self.user)
        self.game_id: str = route["game_id"]
        self.turnstile = asyncio.Lock()
        await self.join(game_group(self.game_id))
        self.twins = f"lichess-game.{self.game_id}.{self.user.pk}"
        await self.join(self.twins)
        self.game, self.view, self.moves = await in_play_lane(self._read)
        # In correspondence games a bot closes the stream on purpose.
        self.is_missed = self.user.is_bot and shapes.speed(self.game) != "correspondence"
        self._report()
        state = shapes.game_state(self.view, self.moves)
        full = await in_play_lane(shapes.game_full, self.game, state)
        # Chat is not replayed.
        self.last_line = 0
        await in_play_lane(self._new_chat)
        await self.begin()
        await self.write(full)
        if self.game.is_over:
            await self.end()

    async def game_changed(self, event: Json) -> None:
        await self._follow(event["views"][SPECTATORS])

    @classmethod
    async def catch_up(cls, listeners: Sequence[Self]) -> None:
        versions = await in_play_lane(versions_of, {stream.game_id for stream in listeners})
        for stream in listeners:
            if versions.get(stream.game_id, -1) > stream.view["version"]:
                await stream._follow(None)

    async def lost(self) -> None:
        if self.is_missed:
            lost = {"type": "game.stream.lost", "game": self.game_id}
            push.send([(events_group(self.user.pk), lost), (self.twins, lost)])

    async def game_stream_lost(self, event: Json) -> None:
        """The bot had two streams for this game, perhaps in two processes, and still has this."""
        self._report()

    def _report(self) -> None:
        if self.is_missed and not self.ended:
            here = {"type": "game.stream.open", "game": self.game_id}
            push.send([(events_group(self.user.pk), here)])

    async def _follow(self, view: Json | None) -> None:
        try:
            await self._move_on(view)
        except Damaged as damaged:
            if damaged.game.is_over:
                await self.end()

    async def _move_on(self, view: Json | None) -> None:
        async with self.turnstile:
            before, moves = self.view, self.moves
            if self.ended or (view and view["version"] <= before["version"]):
                return
            # The next version says by itself what changed, unless moves were taken back.
            if (
                view
                and view["version"] == before["version"] + 1
                and view["move_count"] >= len(moves)
            ):
                new = [view["state"]["last_move"]] * (view["move_count"] - len(moves))
                self.view, self.moves = view, moves + new
            else:
                _, self.view, self.moves = await in_play_lane(self._read)
            if self.view["chat_lines"] != before["chat_lines"]:
                for line in await in_play_lane(self._new_chat):
                    await self.write(line)
            if self.moves != moves or any(self.view[k] != before[k] for k in ("offers", "status")):
                await self.write(shapes.game_state(self.view, self.moves))
            if self.view["turn"] is None:
                await self.end()

    def _read(self) -> tuple[Game, Json, list[str]]:
        game = own_game(self.game_id, self.user)
        return game, gate.view(game, None), [move["action"] for move in gate.moves(game, None)]

    def _new_chat(self) -> list[Json]:
        room = self.game.chat.filter(room=ChatLine.Room.PLAYERS, pk__gt=self.last_line)
        lines = list(room.values_list("pk", "author__username", "text"))
        self.last_line = lines[-1][0] if lines else self.last_line
        return [
            {"type": "chatLine", "room": "player", "username": name, "text": text}
            for _, name, text in lines
        ]
