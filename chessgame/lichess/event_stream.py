import asyncio
from collections.abc import Sequence
from contextlib import suppress
from typing import Self

from club.base.refusals import NotFound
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
# What is noted of a table with an open seat. It becomes a challenge if someone takes that.
OPEN = "open"
# BotLi reopens a game's stream after 1 s, and lichess-bot after an engine's crash within 4 s.
RETURN_WITHIN_SECONDS = 5


def events_group(user_id: int) -> str:
    return f"lichess-events.{user_id}"


class EventStream(Stream):
    """Tells of each change in the status of the caller's games, once.

    lichess-bot would start a second player for a `gameStart` that it got twice. The stream is never
    ended to make a client reconnect, as BotLi would not.
    """

    async def opened(self, body: bytes) -> None:
        # The last status told of each live game.
        self.told: dict[str, str] = {}
        self.turnstile = asyncio.Lock()
        # The games whose stream was lost, each with its timer.
        self.unattended: dict[str, asyncio.Task[None]] = {}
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
        """lichess-bot returns to a game only on a `gameStart`, but some clients need no telling."""
        await self.game_stream_open(event)
        self.unattended[event["game"]] = asyncio.create_task(self._call_back(event["game"]))

    async def game_stream_open(self, event: Json) -> None:
        if timer := self.unattended.pop(event["game"], None):
            timer.cancel()

    async def _call_back(self, game_id: str) -> None:
        await asyncio.sleep(RETURN_WITHIN_SECONDS)
        async with self.turnstile:
            del self.unattended[game_id]
            if self.told.get(game_id) == Status.PLAYING and not self.ended:
                for event in await in_play_lane(self._start_again, game_id):
                    await self.write(event)

    def _start_again(self, game_id: str) -> list[Json]:
        with suppress(Damaged, NotFound):
            if (game := selectors.find_game(game_id)).is_playing:
                return self._game_events(game, is_new=True)
        return []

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
            events, told = self._events(game, seat, before), _stage(game, before)
        except Damaged:
            # The heartbeat asks again, and tells of it once it is mended.
            events, told = [], before or ""
        if game.status in LIVE:
            self.told[game_id] = told
        return events

    def _events(self, game: Game, seat: Seat, before: str | None) -> list[Json]:
        if before == game.status or (game.is_over and before is None) or not is_standard(game):
            return []
        if game.is_waiting:
            is_news = shapes.is_challenge(game) and (self._hosts(game) or not seat.joined)
            return [self._challenge_event("challenge", game)] if is_news else []
        if game.started_at is None:
            return [] if before == OPEN else self._came_to_nothing(game, seat)
        return self._game_events(game, is_new=before != Status.PLAYING)

    def _game_events(self, game: Game, *, is_new: bool) -> list[Json]:
        types = ["gameStart"] * is_new + ["gameFinish"] * game.is_over
        info = shapes.game_info(game, self.user)
        return [{"type": type, "game": info} for type in types]

    def _came_to_nothing(self, game: Game, seat: Seat) -> list[Json]:
        if self._hosts(game):
            type = "challengeDeclined" if game.reason == "declined" else "challengeCanceled"
            return [] if game.reason == "withdrawn" else [self._challenge_event(type, game)]
        if game.reason == "declined" and game.ended_by == seat.index and not seat.joined:
            return []
        events = [self._challenge_event("challengeCanceled", game)]
        if seat.joined and self.user.is_bot:
            # On Lichess a game follows every acceptance, and BotLi keeps a slot until one does.
            events += self._game_events(game, is_new=True)
        return events

    def _challenge_event(self, type: str, game: Game) -> Json:
        challenge = shapes.challenge(game, self.user, self.site)
        return {"type": type, "challenge": challenge, "compat": shapes.COMPATIBLE}

    def _hosts(self, game: Game) -> bool:
        return game.host_id == self.user.pk


def _stage(game: Game, before: str | None) -> str:
    is_open = game.is_waiting and before != Status.WAITING and not shapes.is_challenge(game)
    return OPEN if is_open else game.status


def _live_games(user_ids: list[int]) -> list[tuple[int, str, str]]:
    games = only_standard(Game.objects.filter(status__in=LIVE, seats__user__in=user_ids))
    return list(games.values_list("seats__user", "pk", "status"))
