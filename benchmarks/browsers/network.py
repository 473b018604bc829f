"""What a browser does for any site: connections, cookies, a cache, and the files of a page."""

import asyncio
import gzip
import re
from http.cookies import SimpleCookie
from typing import NamedTuple
from urllib.parse import urljoin

from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Origin

CONNECTIONS = 6
IN_A_PAGE = re.compile(r'<(?:script|link|img|use) [^>]*?(?:src|href)="([^"#]+)')
IN_A_FILE = re.compile(r'(?:^(?:import|\}) [^"\n]*from |\burl\()"([^"]+)"', re.MULTILINE)

Line = tuple[asyncio.StreamReader, asyncio.StreamWriter]

# What each file refers to. It is read once for all browsers, to spare the driver.
_references: dict[tuple[int, str], list[str]] = {}


class Answer(NamedTuple):
    status: int
    headers: dict[str, str]
    body: bytes

    @property
    def text(self) -> str:
        packed = self.headers.get("content-encoding") == "gzip"
        return (gzip.decompress(self.body) if packed else self.body).decode()


class Network:
    def __init__(self, port: int, session: str = "") -> None:
        self.port, self.host = port, f"127.0.0.1:{port}"
        self.cookies = {"sessionid": session} if session else {}
        # Every request and handshake, as "GET /path".
        self.log: list[str] = []
        self._idle: list[Line] = []
        self._room = asyncio.Semaphore(CONNECTIONS)
        self._cache: dict[str, dict[str, str]] = {}

    async def fetch(self, path: str, body: str | None = None, **headers: str) -> Answer:
        """Any status from 400 up is an error, which ends the benchmark."""
        method, content = "GET" if body is None else "POST", (body or "").encode()
        self.log.append(f"{method} {path}")
        headers |= {"Host": self.host, "Cookie": self._cookie(), "Accept_Encoding": "gzip"}
        if body is not None:
            headers |= {"X_CSRFToken": self.cookies["csrftoken"], "Origin": f"http://{self.host}"}
            headers |= {"Content_Length": str(len(content))}
        head = "".join(f"{name.replace('_', '-')}: {text}\r\n" for name, text in headers.items())
        async with self._room:
            answer = await self._send(f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode() + content)
        if answer.status >= 400:
            raise RuntimeError(f"{method} {path}: {answer.status} {answer.text[:200]}")
        return answer

    async def load_files(self, html: str) -> None:
        """All that a page refers to, and all that those files do."""
        seen: set[str] = set()

        async def load(path: str) -> None:
            if path not in seen:
                seen.add(path)
                await self._cached(path)
                await asyncio.gather(*map(load, _references[self.port, path]))

        await asyncio.gather(*map(load, set(IN_A_PAGE.findall(html))))

    async def open_socket(self, path: str) -> ClientConnection:
        self.log.append(f"SOCKET /ws/{path}")
        return await connect(
            f"ws://{self.host}/ws/{path}",
            origin=Origin(f"http://{self.host}"),
            additional_headers={"Cookie": self._cookie()},
            compression=None,
            open_timeout=120,
            ping_interval=None,
            proxy=None,
        )

    def close(self) -> None:
        for _, writer in self._idle:
            writer.close()

    async def _cached(self, path: str) -> None:
        kept = self._cache.get(path, {})
        if re.search(r"max-age=[1-9]", kept.get("cache-control", "")):
            return
        answer = await self.fetch(
            path, None, **({"If_None_Match": kept["etag"]} if "etag" in kept else {})
        )
        if answer.status == 200:
            self._cache[path] = answer.headers
            if (self.port, path) not in _references:
                found = IN_A_FILE.findall(answer.text) if path.endswith((".js", ".css")) else []
                _references[self.port, path] = [urljoin(path, each) for each in found]

    def _cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self.cookies.items())

    async def _send(self, request: bytes) -> Answer:
        reused = bool(self._idle)
        line = self._idle.pop() if reused else await asyncio.open_connection("127.0.0.1", self.port)
        reader, writer = line
        writer.write(request)
        try:
            head = await reader.readuntil(b"\r\n\r\n")
        except (asyncio.IncompleteReadError, ConnectionError):
            # Daphne closes a connection that has been idle for a minute. Chromium takes another.
            writer.close()
            if not reused:
                raise
            return await self._send(request)
        answer = await self._read(head, reader)
        self._idle.append(line)
        return answer

    async def _read(self, head: bytes, reader: asyncio.StreamReader) -> Answer:
        first, *lines = head.decode("latin-1").strip().splitlines()
        status, headers = int(first.split()[1]), {}
        for name, _, text in (line.partition(": ") for line in lines):
            headers[name.lower()] = text
            if name.lower() == "set-cookie":
                self.cookies |= {key: each.value for key, each in SimpleCookie(text).items()}
        if headers.get("transfer-encoding") != "chunked":
            size = 0 if status == 304 else int(headers["content-length"])
            return Answer(status, headers, await reader.readexactly(size))
        body = b""
        while size := int(await reader.readline(), 16):
            body += (await reader.readexactly(size + 2))[:-2]
        await reader.readline()
        return Answer(status, headers, body)
