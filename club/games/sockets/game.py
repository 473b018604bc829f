from collections.abc import Sequence
from contextlib import suppress
from typing import Any, Self

from django.utils import translation

from club.api.inputs import validate
from club.live.sockets import MemberSocket
from club.server import arrivals
from club.server.lanes import MOVES, in_lane, in_play_lane

from .. import gate, wording
from ..api.inputs import ActionInput
from ..damage import Damaged
from ..models import Channel
from ..playable import Json
from ..pushes import game_group, view_for_mover
from ..selectors import find_game, versions_of
from ..services import play


class GameSocket(MemberSocket):
    """Sends the caller's view of one game on connecting and after every change, never an older."""

    version = -1

    async def opened(self) -> None:
        self.game_id: str = self.scope["url_route"]["kwargs"]["game_id"]
        # Listen first, or a change between the read and the subscription would be missed.
        await self.join(game_group(self.game_id))
        view = await in_play_lane(self._read)
        await self.accept()
        await self._show(view)

    async def answer(self, message: Json) -> Json:
        if message.get("type") != "action":
            return await super().answer(message)
        sent = {name: value for name, value in message.items() if name not in ("type", "ref")}
        with arrivals.waiting(self.game_id) as arrival:
            view = await in_lane(MOVES, self._act, validate(ActionInput, sent), arrival)
        self.version = max(self.version, view["version"])
        return {"type": "game", "game": view}

    async def game_changed(self, event: dict[str, Any]) -> None:
        await self._show(event["views"].get(str(self.user.pk), event["public"]))

    @classmethod
    async def catch_up(cls, sockets: Sequence[Self]) -> None:
        versions = await in_play_lane(versions_of, {socket.game_id for socket in sockets})
        for socket in sockets:
            if versions.get(socket.game_id, -1) > socket.version:
                with suppress(Damaged):
                    await socket._show(await in_play_lane(socket._read))

    def _read(self) -> Json:
        return gate.view_for(find_game(self.game_id), self.user)

    def _act(self, sent: Json, arrival: arrivals.Arrival) -> Json:
        channel = Channel.API if self.entry.token_digest else Channel.PAGE
        action, version = sent["action"], sent.get("version")
        game = play.act(self.game_id, self.user, action, version, channel, arrival)
        return view_for_mover(game, self.user)

    async def _show(self, view: Json) -> None:
        if view["version"] > self.version:
            self.version = view["version"]
            if view["ending"]:
                with translation.override(self.entry.language):
                    view = view | {"summary": wording.tell(view)}
            await self.send_json({"type": "game", "game": view})
