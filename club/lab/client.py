"""Calling a Parlour's REST API."""

import json
import time
from dataclasses import dataclass
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from .errors import LabError
from .games import Json

BACK_WITHIN = 60
# Longer than the server holds a request that waits.
TIMEOUT = 45


class CallFailed(LabError):
    """With the `status` of a refusal, or None if there was no answer."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


@dataclass(frozen=True)
class Server:
    url: str
    token: str

    def call(self, path: str, data: Json | None = None, patience: float = BACK_WITHIN) -> Json:
        """Outlasts a restart of the server."""
        body = None if data is None else json.dumps(data).encode()
        headers = {"Authorization": f"Bearer {self.token}"}
        give_up_at = time.monotonic() + patience
        while True:
            try:
                request = Request(f"{self.url.rstrip('/')}/api/v1/{path}", body, headers)
                with build_opener(ProxyHandler({})).open(request, timeout=TIMEOUT) as response:
                    return dict(json.load(response))
            except HTTPError as error:
                if error.code < 429:
                    raise CallFailed(_detail(error), error.code) from None
                cause = _detail(error)
            except (OSError, HTTPException, ValueError) as error:
                cause = str(getattr(error, "reason", error))
            if time.monotonic() >= give_up_at:
                raise CallFailed(f"No answer from Parlour at {self.url} ({cause}). Check --url.")
            time.sleep(1)


def _detail(error: HTTPError) -> str:
    try:
        return str(json.load(error)["detail"])
    except (ValueError, KeyError, TypeError):
        return f"The server answered {error.code}. Is --url a Parlour?"
