"""One game of chess with a socket for each player, on Parlour or on boardgame.io."""

import asyncio
import json
import random
import secrets
import time
from abc import ABC, abstractmethod
from functools import cache
from typing import Any

import chess
from websockets.asyncio.client import ClientConnection, connect

from ..live import Client, Live, request

LONGEST_GAME = 220
PATIENCE_SECONDS = 60


@cache
def script(seed: int) -> list[str]:
    """A random game that no rule ends early. Every server gets the same ones."""
    rng, board = random.Random(seed), chess.Board()
    while len(board.move_stack) < LONGEST_GAME:
        board.push(rng.choice(list(board.legal_moves)))
        if board.is_game_over() or board.is_repetition() or board.is_fifty_moves():
            board.reset()
    return [move.uci() for move in board.move_stack]


async def open_socket(port: int, path: str, token: str = "") -> ClientConnection:
    return await connect(
        f"ws://127.0.0.1:{port}{path}",
        additional_headers={"Authorization": f"Bearer {token}"} if token else {},
        compression=None,
        ping_interval=None,
        proxy=None,
    )


class Table(ABC):
    def __init__(self, number: int, *servers: Live) -> None:
        """With two servers, each player uses one. Half of the Whites are on each."""
        self.number, self.enrolled = number, servers[0]
        self.servers = [servers[(number + seat) % len(servers)] for seat in (0, 1)]
        self.moves, self.ply = script(number % 50), 0
        self.sockets: list[ClientConnection] = []

    @abstractmethod
    async def open(self) -> None: ...

    @abstractmethod
    async def send(self, seat: int, move: str) -> None: ...

    @abstractmethod
    async def ply_shown(self, seat: int) -> int:
        """The number of moves in the next message on a seat's socket."""

    async def play(self) -> float:
        """Make the next move. Returns the milliseconds until the opponent's socket had it."""
        seat, started = self.ply % 2, time.perf_counter()
        self.ply += 1
        async with asyncio.timeout(PATIENCE_SECONDS):
            sending = asyncio.create_task(self.send(seat, self.moves[self.ply - 1]))
            await self._hear(1 - seat)
            arrived = time.perf_counter()
            await self._hear(seat)
            await sending
        return 1000 * (arrived - started)

    async def close(self) -> None:
        await asyncio.gather(*(socket.close() for socket in self.sockets))

    async def _hear(self, seat: int) -> None:
        while await self.ply_shown(seat) < self.ply:
            pass


class SocketTable(Table):
    """A game with a clock, whose moves are sent over the sockets."""

    async def open(self) -> None:
        accounts = [2 * self.number, 2 * self.number + 1]
        self.tokens = [self.enrolled.tokens[account] for account in accounts]
        white, black = (Client(self.enrolled, account) for account in accounts)
        terms = {"game": "chess", "seats": [f"p{n}" for n in accounts], "clock": {"days": 1}}
        self.id = white.call("games", terms)["id"]
        self.version = black.call(f"games/{self.id}/join", {})["version"]
        for client, server, token in zip((white, black), self.servers, self.tokens, strict=True):
            client.connection.close()
            self.sockets.append(await open_socket(server.port, f"/ws/games/{self.id}", token))

    async def send(self, seat: int, move: str) -> None:
        action = {"type": "action", "action": move, "version": self.version}
        await self.sockets[seat].send(json.dumps(action))

    async def ply_shown(self, seat: int) -> int:
        message = json.loads(await self.sockets[seat].recv())
        assert message["type"] == "game", message
        self.version = max(self.version, message["game"]["version"])
        return int(message["game"]["move_count"])


class RestTable(SocketTable):
    """The same, with moves posted on a lasting connection."""

    async def open(self) -> None:
        await super().open()
        self.lines = [await asyncio.open_connection("127.0.0.1", s.port) for s in self.servers]

    async def send(self, seat: int, move: str) -> None:
        if self.lines[seat][0].at_eof():
            # Daphne closes a connection that has been idle for a minute.
            self.lines[seat][1].close()
            self.lines[seat] = await asyncio.open_connection("127.0.0.1", self.servers[seat].port)
        body = json.dumps({"action": move, "version": self.version})
        await request(self.lines[seat], self.tokens[seat], f"games/{self.id}/actions", body)

    async def close(self) -> None:
        await super().close()
        for _, writer in self.lines:
            writer.close()


class BoardgameTable(Table):
    """Speaks Socket.IO's text frames itself, so that one driver times every server."""

    async def open(self) -> None:
        self.id = secrets.token_hex(4)
        for seat, server in enumerate(self.servers):
            socket = await open_socket(server.port, "/socket.io/?EIO=4&transport=websocket")
            self.sockets.append(socket)
            await socket.recv()
            await socket.send("40/chess,")
            await socket.recv()
            await self._emit(seat, "sync", self.id, str(seat), None, 2)
            while "matchData" not in str(await socket.recv()):
                pass

    async def send(self, seat: int, move: str) -> None:
        payload = {"type": "move", "args": [move], "playerID": str(seat)}
        action = {"type": "MAKE_MOVE", "payload": payload}
        await self._emit(seat, "update", action, self.ply - 1, self.id, str(seat))

    async def ply_shown(self, seat: int) -> int:
        frame = str(await self.sockets[seat].recv())
        if not frame.startswith('42/chess,["update"'):
            return 0
        return int(json.loads(frame.partition(",")[2])[2]["_stateID"])

    async def _emit(self, seat: int, *event: Any) -> None:
        await self.sockets[seat].send(f"42/chess,{json.dumps(event)}")
