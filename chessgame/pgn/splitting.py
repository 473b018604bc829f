"""Where one game ends and the next begins. Blank lines prove nothing, so they are not consulted."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from .tokens import Token, tokens

LIKE_A_MOVE = re.compile(r"\W?[A-Z]?[a-h]?[1-8]?[-x:]?[a-h][1-8](=?[A-Z])?\W*|[O0]-[O0](-[O0])?\W*")


class Section(NamedTuple):
    """One game's text, with its place in the file."""

    number: int
    line: int
    text: str


@dataclass
class _Open:
    start: int
    line: int
    names: set[str] = field(default_factory=set)
    has_movetext: bool = False
    has_moves: bool = False
    depth: int = 0
    ended: bool = False

    @property
    def is_game(self) -> bool:
        """A title or a signature is not, and is passed over."""
        return bool(self.names) or self.has_moves

    def is_followed_by(self, token: Token) -> bool:
        """Whether this token starts another game."""
        if token.kind in ("tag", "broken_tag"):
            name = (token.match["name"] or "").lower()
            # Stray text among the tags must not cut one game into two.
            repeated = name in self.names and (self.has_movetext or name in ("event", "white"))
            return self.has_moves or repeated or not self.names or (self.ended and name == "event")
        is_first_move = token.kind == "number" and token.text.rstrip(".… ") == "1"
        return is_first_move and (self.ended or not self.is_game)

    def add(self, token: Token) -> None:
        if token.kind in ("tag", "broken_tag"):
            self.names.add((token.match["name"] or "").lower())
            return
        # A comment may stand among the tags.
        self.has_movetext |= token.kind != "comment"
        self.has_moves |= token.kind == "word" and bool(LIKE_A_MOVE.fullmatch(token.text[:20]))
        self.depth += (token.kind == "open") - (token.kind == "close")
        self.ended |= token.kind == "result" and self.depth <= 0


def split_games(text: str, most: int) -> list[Section]:
    """Stops once it has found more than `most`."""
    sections: list[Section] = []
    current = _Open(0, 1)

    def close(end: int) -> None:
        if current.is_game:
            sections.append(Section(len(sections) + 1, current.line, text[current.start : end]))

    for token in tokens(text):
        if current.is_followed_by(token):
            close(token.match.start())
            if len(sections) > most:
                return sections
            current = _Open(token.match.start(), token.line)
        current.add(token)
    close(len(text))
    return sections
