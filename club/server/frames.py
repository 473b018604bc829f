"""Socket messages that are serialised once, however many sockets get them."""

import json
import zlib
from collections.abc import Callable, Hashable
from typing import Any

# The key, among a socket's ASGI extensions, of the function that writes a Frame to it at once.
WRITE = "parlour.write"

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Frame:
    """JSON text or, if `deflated`, a binary message that holds it in zlib's format."""

    def __init__(self, message: dict[str, Any], *, deflated: bool = False) -> None:
        text = _encode(message).encode()
        self.payload, self.is_binary = zlib.compress(text) if deflated else text, deflated
        # With its header, once the first socket has put that on.
        self.on_the_wire = b""


class Delivery:
    """One push, as all its hearers in this process share it. They must not change its message."""

    def __init__(self, message: dict[str, Any]) -> None:
        self.message = message
        self._frames: dict[Hashable, Frame] = {}

    def frame(self, audience: Hashable, word: Callable[[], dict[str, Any]]) -> Frame:
        """`word` is called only for the first hearer of each audience."""
        if audience not in self._frames:
            self._frames[audience] = Frame(word())
        return self._frames[audience]
