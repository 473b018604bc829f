"""A challenge made with `keepAliveStream`, whose answer stays open until it is decided."""

from contextlib import suppress
from typing import Any

from club.base.refusals import Refusal
from club.games.playable import Json
from club.games.selectors import find_game
from club.server.asgi_types import Application, Receive, Scope, Send
from club.server.body import replay
from club.server.lanes import in_play_lane

from . import shapes
from .base import is_yes, read_fields
from .challenges import is_for_the_computer, send_challenge
from .table_stream import TableStream


class ChallengeStream(TableStream):
    async def opened(self, body: bytes) -> None:
        fields, name = read_fields(body), self.scope["opponent"]

        def challenge() -> Json:
            return shapes.challenge(send_challenge(self.user, name, fields), self.user, self.site)

        sent = await in_play_lane(challenge)
        self.game_id = sent["id"]
        await self.wait(sent)

    async def decided(self) -> None:
        game = await in_play_lane(find_game, self.game_id)
        # BotLi waits for ever after `canceled`, so that is kept for the challenger's own doing.
        refused = "canceled" if game.reason == "withdrawn" else "declined"
        await self.write({"done": "accepted" if game.started_at else refused})
        await self.end()


class KeptAlive:
    """Takes those challenges from the ordinary views. Only the body tells them from the others."""

    def __init__(self, inner: Application) -> None:
        self.inner = inner
        self.stream: Any = ChallengeStream.as_asgi()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        folder, _, name = scope["path"].rpartition("/")
        application = self.inner
        if folder == "/api/challenge" and name and scope["method"] == "POST":
            body = (await receive())["body"]
            receive = replay(body, receive)
            if await in_play_lane(_asks_for_a_stream, name, body):
                application, scope = self.stream, {**scope, "opponent": name}
        await application(scope, receive, send)


def _asks_for_a_stream(name: str, body: bytes) -> bool:
    # The view says what is wrong with a body.
    with suppress(Refusal):
        fields = read_fields(body)
        return is_yes(fields.get("keepAliveStream")) and not is_for_the_computer(name, fields)
    return False
