"""Reading the database's file a row at a time, whether it is compressed or not."""

import csv
import io
from collections.abc import Iterator
from itertools import chain
from typing import Any, NamedTuple

import zstandard

from club.base.refusals import Invalid
from club.base.text_files import stream_text
from club.base.wording import say

from ...engine import StandardChessGame
from ..themes import THEMES

# Early files have no heading.
COLUMNS = (
    "puzzleid",
    "fen",
    "moves",
    "rating",
    "ratingdeviation",
    "popularity",
    "nbplays",
    "themes",
)
NEEDED = {"fen": "FEN", "moves": "Moves", "rating": "Rating"}
# A frame, or the note that the parallel compressor puts before each.
ZSTD_STARTS = (zstandard.FRAME_HEADER, b"\x50\x2a\x4d\x18")
LONGEST_LINE, MOST_MOVES, HIGHEST_RATING = 2000, 80, 4000
USUAL_DEVIATION = 200
# Lichess gives one of these to every puzzle that it has tagged. The others have no motif, and not
# even a mate is marked in them.
LENGTHS = {"oneMove", "short", "long", "veryLong"}


class BadRow(ValueError):
    pass


class Row(NamedTuple):
    line: int
    cells: dict[str, str]
    problem: str = ""

    @property
    def id(self) -> str:
        return "".join(filter(str.isalnum, self.cells.get("puzzleid", "")))[:20]

    @property
    def themes(self) -> list[str]:
        return self.cells.get("themes", "").split()

    @property
    def is_tagged(self) -> bool:
        return not LENGTHS.isdisjoint(self.themes)

    @property
    def rating(self) -> int:
        if self.problem:
            raise BadRow(self.problem)
        return self._number("rating", "rating")

    def fields(self) -> dict[str, Any]:
        """Of a puzzle, once every move has been played."""
        rating, moves = self.rating, self.cells["moves"].split()
        if len(moves) % 2 or not 0 < len(moves) <= MOST_MOVES:
            raise BadRow("Its moves must begin with the opponent's, and end with the solver's.")
        has_deviation = self.cells.get("ratingdeviation")
        deviation = has_deviation and self._number("ratingdeviation", "rating's deviation")
        try:
            game = StandardChessGame.from_fen(self.cells["fen"])
            before, lead_in = game.fen(), _play(game, moves[0])
            place = {"fen": game.fen(), "key": game.key(), "before": before, "lead_in": lead_in}
            solution = " ".join(_play(game, move) for move in moves[1:])
        except ValueError as error:
            raise BadRow(say(error)) from None
        return place | {
            "solution": solution,
            "themes": " ".join(theme for theme in THEMES if theme in self.themes),
            "rating": rating,
            "deviation": min(deviation or USUAL_DEVIATION, USUAL_DEVIATION),
            "origin": self.id,
        }

    def _number(self, column: str, name: str) -> int:
        text = self.cells[column].removesuffix(".0")
        if not (text.isdecimal() and len(text) < 5 and int(text) <= HIGHEST_RATING):
            raise BadRow(f"Its {name} is {text[:20]!a}, not a number up to {HIGHEST_RATING}.")
        return int(text)


def read_rows(file: io.BufferedReader) -> Iterator[Row]:
    """Each line is read by itself, so a stray quotation mark spoils only its own row."""
    is_compressed = file.peek(4).startswith(ZSTD_STARTS)
    try:
        if is_compressed:
            reader: Any = zstandard.ZstdDecompressor().stream_reader(file, read_across_frames=True)
            file = io.BufferedReader(reader)
        yield from _rows(_lines(stream_text(file, "CSV"), must_end=is_compressed))
    except zstandard.ZstdError as error:
        raise Invalid(f"The file is damaged. Download it again. ({error})") from None


def _lines(text: io.TextIOWrapper, must_end: bool) -> Iterator[tuple[int, str]]:
    number, end = 0, ""
    while line := text.readline(LONGEST_LINE + 1):
        number, end = number + 1, line
        while len(end) > LONGEST_LINE and not end.endswith("\n"):
            end = text.readline(LONGEST_LINE + 1)
        if line.strip(' \t\n\x1a\x00,;"'):
            yield number, line.strip("\n\x1a\x00\ufeff")
    # The decompressor does not say when its input stops short.
    if must_end and not end.endswith("\n"):
        raise Invalid("The file stops in the middle of a line. Did its download finish?")


def _rows(lines: Iterator[tuple[int, str]]) -> Iterator[Row]:
    number, first = next(lines, (0, ""))
    if first.lower().startswith("sep="):
        number, first = next(lines, (0, ""))
    delimiter = max(",;\t", key=first.count)
    columns = [cell.casefold() for cell in _cells(first, delimiter)]
    if len(columns) >= len(COLUMNS) and columns[1].count("/") == 7:
        columns, lines = list(COLUMNS), chain([(number, first)], lines)
    if missing := [name for column, name in NEEDED.items() if column not in columns]:
        raise Invalid(f"This is not the Lichess puzzle database: it has no column {missing[0]}.")
    for number, line in lines:
        cells = dict(zip(columns, _cells(line, delimiter), strict=False))
        if len(line) > LONGEST_LINE:
            yield Row(number, {}, f"It is longer than {LONGEST_LINE} characters.")
        elif any(column in columns and column not in cells for column in (*NEEDED, "themes")):
            yield Row(number, cells, "It has too few columns.")
        elif cells["fen"].casefold() != "fen":
            yield Row(number, cells)


def _cells(line: str, delimiter: str) -> list[str]:
    cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
    return [cell.strip() for cell in cells]


def _play(game: StandardChessGame, text: str) -> str:
    game.push(move := game.parse(text))
    return move.uci
