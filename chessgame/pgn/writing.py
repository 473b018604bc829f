"""One game as PGN, from its tags and the entries of its moves."""

import textwrap
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from ..engine.fen import read_fen
from ..openings import Opening

Json = Mapping[str, Any]

# They stand for the spaces at which a line must not be broken, and for those at which it must.
GLUE, BREAK = "\0", "\1"
ROSTER = {
    **dict.fromkeys(("Event", "Site", "Date", "Round", "White", "Black", "Result"), "?"),
    "Date": "????.??.??",
}


def game_text(tags: Mapping[str, str], moves: Iterable[Json]) -> str:
    return laid_out(tags, _movetext(tags.get("FEN"), moves))


def laid_out(tags: Mapping[str, str], words: Iterable[str]) -> str:
    movetext = " ".join([*words, tags["Result"]])
    lines = textwrap.wrap(movetext, 79, break_long_words=False, break_on_hyphens=False)
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    return head + "\n" + "\n".join(lines).replace(GLUE, " ").replace(BREAK, "\n") + "\n"


def start_tags(options: Json) -> dict[str, str]:
    tags = {}
    if options["rules"] == "classroom":
        tags["Variant"] = "Classroom"
    if position := options.get("position"):
        tags |= {"SetUp": "1", "FEN": position}
    return tags


def with_opening(tags: dict[str, str], opening: Opening | None) -> dict[str, str]:
    """What a file said stands, and gets no name that might contradict its code."""
    if opening is None or tags.get("Opening", "").strip("?"):
        return tags
    if tags.get("ECO", "").strip("?") not in ("", opening.eco):
        return tags
    return tags | {"ECO": opening.eco, "Opening": opening.name}


def _movetext(fen: str | None, moves: Iterable[Json]) -> Iterator[str]:
    start = read_fen(fen) if fen else None
    ply = 2 * (start.fullmove_number - 1) + start.side if start else 0
    interrupted = True
    for move in moves:
        number, black = divmod(ply, 2)
        prefix = f"{number + 1}{'...' if black else '.'}{GLUE}" if interrupted or not black else ""
        yield prefix + move["san"]
        if interrupted := move["clock"] is not None:
            yield f"{{ [%clk {_clock(move['clock'])}] }}".replace(" ", GLUE)
        ply += 1


def _clock(milliseconds: int) -> str:
    minutes, tenths = divmod(milliseconds // 100, 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}.{tenths % 10}".removesuffix(".0")


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
