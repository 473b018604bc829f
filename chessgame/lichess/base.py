import json
from typing import Any
from urllib.parse import parse_qsl

from rest_framework.response import Response

from club.accounts.authentication import BearerAuthentication
from club.accounts.calls import AccountCall
from club.api.errors import as_refusal
from club.api.parsing import read_object
from club.games.playable import Json

OK = {"ok": True}
NDJSON = "application/x-ndjson"


def read_fields(body: bytes) -> Json:
    """A form or a JSON object. Clients write null, or nothing, for what they leave out."""
    if body.lstrip().startswith((b"{", b"[")):
        fields = read_object(body)
    else:
        fields = dict(parse_qsl(body.decode(errors="replace")))
    return {name: value for name, value in fields.items() if value not in (None, "")}


def is_yes(text: object) -> bool:
    return str(text).lower() in ("yes", "true", "1")


def as_line(data: Json) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode() + b"\n"


def lichess_status(status: int) -> int:
    return 400 if status == 409 else status


class LichessCall(AccountCall):
    authentication_classes = [BearerAuthentication]
    schema = None

    @property
    def body(self) -> bytes:
        return self.request._request.body

    def get_exception_handler(self) -> Any:
        return _handle_exception


def _handle_exception(error: Exception, context: Any) -> Response | None:
    refusal = as_refusal(error)
    if refusal is None:
        return None
    status = lichess_status(refusal.status)
    return Response({"error": refusal.detail}, status, headers=refusal.headers)
