"""Puzzles from a teacher's PGN or EPD file."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from club.base.refusals import Invalid, TooLarge
from club.base.text_files import read_file
from club.base.wording import say

from ...pgn.outline import Unreadable
from ...pgn.splitting import Section
from ...pgn.stored_file import games_in
from ...pgn.tree_reading import read_tree
from ...trees.limits import OverLimit
from ..models import LONGEST_PROMPT
from .drafts import Draft, from_tree

MOST_PUZZLES, LONGEST_EPD_LINE = 200, 2000
EPD_LINE = re.compile(r"^[ \t]*(?:\w{1,8}/){7}\w{1,8}[^\S\n]+[wb]\b", re.MULTILINE)
FEN_FIELDS = re.compile(r"\S+(?: \S+){1,3}(?: \d+ \d+(?![\w.]))?")
OPERATION = re.compile(r'([A-Za-z]\w*) ((?:"[^"]*"|[^;])*)')
NOT_MOVES = re.compile(r"\b\d+\.+|,")
WINNERS = {"1-0": "white", "0-1": "black"}


class ReadFile(NamedTuple):
    # Each puzzle's fields.
    puzzles: list[dict[str, Any]]
    # For each that was left out: which `puzzle` of the file it is, its `line`, and the `detail`.
    errors: list[dict[str, Any]]
    encoding: str
    encoding_guessed: bool


def read_puzzles(data: bytes, encoding: str = "") -> ReadFile:
    file = read_file(data, _("PGN or EPD"), encoding)
    parts = list(_parts(file.text))
    if len(parts) > MOST_PUZZLES:
        detail = _("A file may hold at most %(most)d puzzles. Split it.")
        raise TooLarge(detail % {"most": MOST_PUZZLES})
    read = ReadFile([], [], file.encoding, file.is_guess)
    for number, (line, draft) in enumerate(parts, 1):
        try:
            read.puzzles.append(draft().fields())
        except Unreadable as error:
            read.errors.append({"puzzle": number, "line": error.line, "detail": say(error.detail)})
        except (Invalid, OverLimit) as error:
            read.errors.append({"puzzle": number, "line": line, "detail": say(error)})
    if not read.puzzles:
        detail = _("No puzzle could be read. Line %(line)d: %(detail)s") % read.errors[0]
        refusal = Invalid.field("file", detail)
        refusal.extra["errors"] = read.errors
        raise refusal
    return read


def _parts(text: str) -> Iterator[tuple[int, Callable[[], Draft]]]:
    if EPD_LINE.search(text) and not re.search(r"^[ \t]*\[\w+ +[\"“]", text, re.MULTILINE):
        for number, line in enumerate(text.split("\n"), 1):
            if line.strip() and not line.lstrip().startswith(("#", "%", "//", ";")):
                yield number, partial(_from_epd, " ".join(line.split()))
    else:
        for section in games_in(text, MOST_PUZZLES):
            yield section.line, partial(_from_pgn, section)


def _from_pgn(section: Section) -> Draft:
    tags, rules, root = read_tree(section)
    if "FEN" not in tags:
        raise Invalid(_("It has no FEN tag, so it is a game and not a puzzle."))
    solver = tags.get("Orientation", "").lower() or WINNERS.get(tags["Result"], "")
    return from_tree(rules, root, solver)


def _from_epd(line: str) -> Draft:
    """`bm` names the right first moves, `pv` the whole solution, and `c0` or `id` the prompt."""
    if len(line) > LONGEST_EPD_LINE:
        raise Invalid(_("The line is longer than %(most)d letters.") % {"most": LONGEST_EPD_LINE})
    start = FEN_FIELDS.match(line.partition(";")[0])
    if not (start and EPD_LINE.match(line)):
        raise Invalid(_("The line does not begin with a position."))
    rest = line[start.end() :].translate(str.maketrans("“”", '""'))
    said = {name.lower(): text.strip(' "') for name, text in OPERATION.findall(rest)}
    best, whole = (NOT_MOVES.sub(" ", said.get(name, "")).split() for name in ("bm", "pv"))
    if not (best or whole):
        raise Invalid(_("It names no answer. Add one, as in “bm Qxf7#;”."))
    if not whole and said.get("dm", "1") != "1":
        raise Invalid(
            _("It is a mate in several moves. Give them all, as in “pv Qg8+ Rxg8 Nf7#;”.")
        )
    alone = Draft(start[0], whole or best[:1]).fields()["solution"].split()
    firsts = [Draft(start[0], [move]).fields()["solution"] for move in best]
    # Test suites for engines score the moves in their comments.
    spoilers = tuple(move.rstrip("+#!") for move in (*best, *whole[:1]))
    comment = said.get("c0", "")
    is_spoilt = any(word.startswith(spoilers) for word in comment.split())
    prompt = (comment if comment and not is_spoilt else said.get("id", ""))[:LONGEST_PROMPT]
    return Draft(start[0], alone, [[move] for move in firsts if move != alone[0]], prompt)
