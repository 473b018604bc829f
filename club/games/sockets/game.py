from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, Self

from django.utils import translation

from club.accounts import permissions
from club.api.inputs import validate
from club.live.sockets import MemberSocket
from club.server import arrivals, batches
from club.server.frames import Delivery
from club.server.lanes import in_play_lane

from .. import wording
from ..api.inputs import ActionInput
from ..damage import Damaged
from ..models import Channel, Game
from ..playable import Json
from ..pushes import SPECTATORS, game_group, views_message
from ..selectors import find_game, versions_of
from ..services import play


class GameSocket(MemberSocket):
    """Sends the caller's view of one game on connecting and after every change, never an older."""

    open_to_guests = True
    version = -1
    # Pushes that wait for the first view, or for an answer, which they must not overtake.
    held: list[Delivery] | None = None

    async def opened(self) -> None:
        self.game_id: str = self.scope["url_route"]["kwargs"]["game_id"]
        self.account, self.wants_changes = str(self.user.pk), "changes" in self.query
        if self.user.is_guest:
            permissions.require(
                await in_play_lane(permissions.may_open_game, self.user, self.game_id)
            )
        with self._holding():
            # Listen first, or a change between the read and the subscription would be missed.
            self.hear(game_group(self.game_id), self._pushed)
            present = await in_play_lane(_read, self.game_id)
            await self.accept()
            self._show(present)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        with self._holding():
            await super().receive(text_data, bytes_data)

    async def answer(self, message: Json) -> Json:
        if message.get("type") != "action":
            return await super().answer(message)
        sent = {name: value for name, value in message.items() if name not in ("type", "ref")}
        with arrivals.waiting(self.game_id) as arrival:
            game = await batches.committed(partial(self._act, validate(ActionInput, sent), arrival))
        # A repeat changes nothing, and so nothing was pushed.
        after = game.pushed or await in_play_lane(views_message, game)
        version = after["views"][SPECTATORS]["version"]
        if self.wants_changes:
            for earlier in self.held or ():
                if earlier.message["views"][SPECTATORS]["version"] < version:
                    self._show(earlier)
        self.version = max(self.version, version)
        return self._word(after)

    @classmethod
    async def catch_up(cls, sockets: Sequence[Self]) -> None:
        versions = await in_play_lane(versions_of, {socket.game_id for socket in sockets})
        behind = [each for each in sockets if versions.get(each.game_id, -1) > each.version]
        for game_id in {socket.game_id for socket in behind}:
            with suppress(Damaged):
                present = await in_play_lane(_read, game_id)
                for socket in behind:
                    if socket.game_id == game_id:
                        socket._pushed(present)

    def _act(self, sent: Json, arrival: arrivals.Arrival) -> Game:
        channel = Channel.API if self.entry.token_digest else Channel.PAGE
        action, version = sent["action"], sent.get("version")
        return play.act(self.game_id, self.user, action, version, channel, arrival)

    @contextmanager
    def _holding(self) -> Iterator[None]:
        held: list[Delivery] = []
        self.held = held
        try:
            yield
        finally:
            self.held = None
            for delivery in held:
                self._show(delivery)

    def _pushed(self, delivery: Delivery) -> None:
        if self.held is None:
            self._show(delivery)
        else:
            self.held.append(delivery)

    def _show(self, delivery: Delivery) -> None:
        views = delivery.message["views"]
        if (version := views[SPECTATORS]["version"]) > self.version:
            self.version = version
            audience = self._place_in(views), self.wants_changes, self.entry.language
            self.write(delivery.frame(audience, lambda: self._word(delivery.message)))

    def _place_in(self, views: dict[str, Any]) -> str:
        return self.account if self.account in views else SPECTATORS

    def _word(self, pushed: Json) -> Json:
        """This socket's own part of a push, in its language."""
        place = self._place_in(pushed["views"])
        view = pushed["views"][place]
        if view["ending"]:
            with translation.override(self.entry.language):
                view = view | {"summary": wording.tell(view)}
        if self.wants_changes and "changes" in pushed:
            return {"type": "game", "game": view, "changes": pushed["changes"][place]}
        return {"type": "game", "game": view}


def _read(game_id: str) -> Delivery:
    return Delivery(views_message(find_game(game_id)))
