"""What the commands' options accept."""

import json
from argparse import ArgumentTypeError

MOST = 100_000_000


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be at least 1")
    if int(text) > MOST:
        raise ArgumentTypeError(f"must be at most {MOST:,}")
    return int(text)


def seconds(text: str) -> float:
    if not 0.001 <= float(text) <= 3600:
        raise ArgumentTypeError("must be from 0.001 to 3600")
    return float(text)


def levels(text: str) -> list[int]:
    if text.strip() in ("", "none"):
        return []
    return sorted({int(word.removeprefix("computer:")) for word in text.replace(",", " ").split()})


def options(text: str) -> object:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        raise ArgumentTypeError("""must be JSON, like '{"specials": true}'""") from None
