"""One game's text as a tree, with all its variations and notes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from ..engine import IllegalMoveError
from ..engine.options import RULES
from ..engine.words import gettext_lazy as _
from ..trees import limits
from ..trees.tree import Node, passed
from . import notes
from .endings import NULL_MOVES
from .lines import CutShort, as_move, piece_letters, play_line
from .outline import Unreadable, outline
from .reading import set_up, values_of
from .splitting import Section
from .tokens import Token, standard_result, tokens

# More than any tree within the limits is written with.
MOST_TOKENS = 20 * limits.MOST_MOVES


class ReadTree(NamedTuple):
    tags: dict[str, str]
    rules: str
    root: Node


@dataclass
class Line:
    tokens: list[Token] = field(default_factory=list)
    # By the place of the ( that opens each.
    variations: dict[int, "Line"] = field(default_factory=dict)


def read_tree(section: Section) -> ReadTree:
    """Raises Unreadable, or OverLimit."""
    movetext = list(islice(_movetext(section), MOST_TOKENS + 1))
    _check_size(movetext)
    tags, main_line = outline(section)
    options, game = set_up(tags)
    values, root = values_of(tags), Node.of(game)
    stated = [values.get("Result", ""), *(t.text for t in main_line if t.kind == "result")]
    values["Result"] = next(filter(None, map(standard_result, stated)), "*")
    # Lichess and Parlour break a comment's lines only where its author did.
    keeps_breaks = "ChapterName" in values or "lichess.org" in values.get("Site", "")
    reader = Reader(
        options["rules"], piece_letters(movetext), keeps_breaks, values["Result"] != "*"
    )
    reader.read(_nested(movetext), root)
    limits.check_limits(root)
    return ReadTree(values, options["rules"], root)


def _check_size(movetext: list[Token]) -> None:
    """Roughly, before any move is played. A move may be written twice and kept once."""
    moves = sum(token.is_like_a_move or token.text in NULL_MOVES for token in movetext)
    if moves > 2 * limits.MOST_MOVES:
        raise limits.too_many_moves()
    if len(movetext) > MOST_TOKENS:
        why = _(
            "A chapter may have at most %(most)s moves, numbers, comments, glyphs and brackets.",
            most=MOST_TOKENS,
        )
        raise limits.OverLimit(why)


def _movetext(section: Section) -> Iterator[Token]:
    """After the result, only comments belong to the game."""
    depth, has_ended = 0, False
    for token in tokens(section.text, section.line):
        depth += (token.kind == "open") - (token.kind == "close")
        has_ended |= token.kind == "result" and not depth
        if token.kind == "comment" or not (has_ended or token.is_bracketed):
            yield token


def _nested(movetext: list[Token]) -> Line:
    opened = [Line()]
    for token in movetext:
        if token.kind == "close":
            opened.pop()
            continue
        line = opened[-1]
        if token.kind == "open":
            opened.append(line.variations.setdefault(len(line.tokens), Line()))
        line.tokens.append(token)
    return opened[0]


class Reader(NamedTuple):
    rules: str
    letters: dict[int, int]
    keeps_breaks: bool
    has_result: bool

    def read(self, line: Line, start: Node, owner: Node | None = None) -> None:
        """A variation's `owner` is the move that it replaces.

        The line is added before its variations, so that none of theirs can take its place.
        """
        ends = owner and [owner, *owner.main_line()][-1]
        made = self._play(line.tokens, start, self.has_result and owner is None)
        first = next(iter(made.values()), None)
        # To go on past a line's last move, a variation has to repeat that move.
        if ends and ends.children and ends in made.values():
            first = ends.children[0]
            first.aside = True
        parent, node = start, None
        for place, token in enumerate(line.tokens):
            if place in made:
                parent, node = node or start, made[place]
            if token.kind == "comment":
                is_before = bool(owner and first and not node)
                about = node or (first if is_before else owner) or start
                notes.add_comment(
                    about, token.text, keeps_breaks=self.keeps_breaks, is_before=is_before
                )
                limits.check_notes(about)
            elif token.kind == "open":
                if node is None:
                    raise Unreadable(token, _("a variation follows the move that it replaces."))
                self.read(line.variations[place], parent, node)
            elif token.kind in ("word", "glyph") and (marked := node or first or owner):
                notes.add_glyphs(marked, token.text)

    def _play(self, line: list[Token], node: Node, has_result: bool) -> dict[int, Node]:
        """The line's nodes, by the places of their moves."""
        made, begin = {}, 0
        passes = [place for place, token in enumerate(line) if self._is_a_pass(token)]
        for end in [*passes, len(line)]:
            game = RULES[self.rules].from_fen(node.fen)
            is_ending = has_result and end == len(line)
            try:
                for place, move in play_line(game, line[begin:end], self.letters, is_ending):
                    node = made[begin + place] = node.adopt(Node.of(game, move.uci, move.san))
            except CutShort:
                # By the kings that tell an electronic board the result. They stay, as text.
                rest = line[max(made, default=-1) + 1 :]
                node.comment = " ".join(token.text for token in rest if token.is_like_a_move)
            if end < len(line):
                try:
                    node = made[end] = node.adopt(passed(game))
                except IllegalMoveError as error:
                    raise Unreadable(line[end], error.args[0]) from None
            begin = end + 1
        return made

    def _is_a_pass(self, token: Token) -> bool:
        return token.kind == "word" and as_move(token.text, self.letters) in NULL_MOVES
