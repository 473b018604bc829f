from typing import Any

from club.live.sockets import MemberSocket
from club.server.frames import Delivery
from club.server.lanes import in_play_lane

from .. import selectors
from ..playable import Json
from ..pushes import bystander_group, player_group


class PlayerSocket(MemberSocket):
    """Sends the ids of the games that wait for the caller, whenever one of their games changes."""

    open_to_guests = True

    async def opened(self) -> None:
        await self.join(player_group(self.user.pk))
        summons = await in_play_lane(self._read)
        await self.accept()
        self.send_json(self._message() | summons)
        self.hear(bystander_group(self.user.pk), self._called)

    async def answer(self, message: Json) -> Json:
        """A page asks again now and then, which makes up for a lost push."""
        if message.get("type") != "refresh":
            return await super().answer(message)
        await in_play_lane(self._read)
        return self._message()

    async def player_news(self, event: dict[str, Any]) -> None:
        lists = {"to_act": self.turns, "to_step": self.steps, "invited": self.invitations}
        for reason, games in lists.items():
            if event.get(reason):
                games.add(event["game"])
            else:
                games.discard(event["game"])
        summons = {"summons": event["game"]} if event["summons"] else {}
        self.send_json(self._message() | summons)

    def _called(self, delivery: Delivery) -> None:
        if path := delivery.message.get("call"):
            self.send_json(self._message() | {"call": path})

    def _read(self) -> Json:
        """Gives the summons for someone who was between pages, or away, when their game began."""
        games = selectors.live_seats_of(self.user)
        self.turns = {game.id for game, seat in games if game.turn == seat}
        self.steps, self.invitations = set(), set()
        if any(game.is_playing and game.turn != seat for game, seat in games):
            self.steps |= {game.id for game in selectors.steps_of(self.user)}
        if any(game.is_waiting for game, _ in games):
            self.invitations |= set(
                selectors.invitations_of(self.user).values_list("pk", flat=True)
            )
        for game, seat in games:
            if game.is_paired and game.clock_initial and seat in game.yet_to_move:
                return {"summons": game.id}
        return {}

    def _message(self) -> Json:
        return {
            "type": "waiting",
            "turns": sorted(self.turns),
            "invitations": sorted(self.invitations),
            # Apart from `turns`, in which a program expects to find a legal action.
            **({"steps": sorted(self.steps)} if self.steps else {}),
        }
