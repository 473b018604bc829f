from typing import Any

from club.live.sockets import MemberSocket
from club.server.lanes import in_play_lane

from .. import gate, selectors
from ..playable import Json
from ..pushes import player_group


class PlayerSocket(MemberSocket):
    """Sends the ids of the games that wait for the caller, whenever one of their games changes."""

    async def opened(self) -> None:
        await self.join(player_group(self.user.pk))
        await in_play_lane(self._read)
        await self.accept()
        await self.send_json(self._message() | await in_play_lane(self._overdue_summons))

    async def answer(self, message: Json) -> Json:
        """A page asks again now and then, which makes up for a lost push."""
        if message.get("type") != "refresh":
            return await super().answer(message)
        await in_play_lane(self._read)
        return self._message()

    async def player_news(self, event: dict[str, Any]) -> None:
        for games, belongs in ((self.turns, event["to_act"]), (self.invitations, event["invited"])):
            if belongs:
                games.add(event["game"])
            else:
                games.discard(event["game"])
        summons = {"summons": event["game"]} if event["summons"] else {}
        await self.send_json(self._message() | summons)

    def _read(self) -> None:
        self.turns = {game.id for game in selectors.turns_of(self.user)}
        self.invitations = set(selectors.invitations_of(self.user).values_list("pk", flat=True))

    def _overdue_summons(self) -> Json:
        """For someone who was between pages, or not yet here, when their game began."""
        quick = (
            selectors.live_games_of(self.user).exclude(tournament=None).exclude(clock_initial=None)
        )
        ids = [game.id for game in quick if gate.viewpoint(game, self.user) in game.yet_to_move]
        return {"summons": ids[0]} if ids else {}

    def _message(self) -> Json:
        return {
            "type": "waiting",
            "turns": sorted(self.turns),
            "invitations": sorted(self.invitations),
        }
