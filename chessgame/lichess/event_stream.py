import asyncio
from collections.abc import Sequence
from typing import Self

from django.conf import settings

from club.games import selectors
from club.games.damage import Damaged
from club.games.models import Game, Seat, Status
from club.games.playable import Json
from club.games.pushes import player_group
from club.server.lanes import in_play_lane

from . import shapes
from .scope import is_standard, only_standard
from .stream import Stream

LIVE = (Status.WAITING, Status.PLAYING)


def events_group(user_id: int) -> str:
    return f"lichess-events.{user_id}"


class EventStream(Stream):
    """Tells of each change in the status of the caller's games, once.

    lichess-bot would start a second player for a `gameStart` that it got twice.
    """

    async def opened(self, body: bytes) -> None:
        # The last status told of each live game.
        self.told: dict[str, str] = {}
        self.turnstile = asyncio.Lock()
        host = dict(self.scope["headers"]).get(b"host", b"").decode("latin-1")
        self.site = settings.PUBLIC_URL or f"http://{host}"
        await self.join(player_group(self.user.pk))
        await self.join(events_group(self.user.pk))
        games = await in_play_lane(_live_games, [self.user.pk])
        await self.begin()
        # Running games first, so that a bot knows how busy it is when the challenges come.
        for _, game_id, _ in sorted(games, key=lambda row: row[2] == Status.WAITING):
            await self._tell(game_id)
        if not games:
            await self.write(None)

    async def player_news(self, event: Json) -> None:
        if event["kind"] == self.only_for and event["status"] != self.told.get(event["game"]):
            await self._tell(event["game"])

    async def game_stream_lost(self, event: Json) -> None:
        """lichess-bot returns to a game only on a `gameStart`, which reconnecting brings."""
        await self.end()

    @classmethod
    async def catch_up(cls, listeners: Sequence[Self]) -> None:
        games = await in_play_lane(_live_games, [stream.user.pk for stream in listeners])
        for stream in listeners:
            live = {game_id: status for user, game_id, status in games if user == stream.user.pk}
            for game_id in {game_id for game_id, _ in live.items() ^ stream.told.items()}:
                await stream._tell(game_id)

    async def _tell(self, game_id: str) -> None:
        async with self.turnstile:
            for event in await in_play_lane(self._advance, game_id):
                await self.write(event)

    def _advance(self, game_id: str) -> list[Json]:
        """The events between what was told of a game and how it stands now."""
        game = selectors.find_game(game_id)
        before = self.told.pop(game_id, None)
        seat = game.seat_of(self.user)
        if seat is None:
            return []
        try:
            events, told = self._events(game, seat, before), game.status
        except Damaged:
            # The heartbeat asks again, and tells of it once it is mended.
            events, told = [], before or ""
        if game.status in LIVE:
            self.told[game_id] = told
        return events

    def _events(self, game: Game, seat: Seat, before: str | None) -> list[Json]:
        if before == game.status or (game.is_over and before is None) or not is_standard(game):
            return []
        if game.started_at is None:
            return self._challenge_events(game, seat)
        types = ["gameStart"] * (before != Status.PLAYING) + ["gameFinish"] * game.is_over
        info = shapes.game_info(game, self.user)
        return [{"type": type, "game": info} for type in types]

    def _challenge_events(self, game: Game, seat: Seat) -> list[Json]:
        if not shapes.is_challenge(game):
            return []
        challenge = shapes.challenge(game, self.user, self.site)
        outgoing, declined = challenge["direction"] == "out", game.reason == "declined"
        if game.is_waiting:
            type = "challenge" if outgoing or not seat.joined else None
        elif outgoing:
            type = "challengeDeclined" if declined else None
        else:
            type = None if declined else "challengeCanceled"
        return [{"type": type, "challenge": challenge, "compat": shapes.COMPATIBLE}] if type else []


def _live_games(user_ids: list[int]) -> list[tuple[int, str, str]]:
    games = only_standard(Game.objects.filter(status__in=LIVE, seats__user__in=user_ids))
    return list(games.values_list("seats__user", "pk", "status"))
