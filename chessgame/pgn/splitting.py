"""Where one game ends and the next begins. Blank lines prove nothing, so they are not consulted."""

from dataclasses import dataclass, field
from typing import NamedTuple

from .tokens import Token, tokens


class Section(NamedTuple):
    """One game's text, with its place in the file."""

    number: int
    line: int
    text: str
    start: int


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
        if self._takes_for_a_tag(token):
            name = (token.match["name"] or "").lower()
            # Stray text among the tags must not cut one game into two.
            repeated = name in self.names and (self.has_movetext or name in ("event", "white"))
            return self.has_moves or repeated or not self.names or (self.ended and name == "event")
        is_first_move = token.kind == "number" and token.text.rstrip(".… ") == "1"
        return is_first_move and (self.ended or not self.is_game)

    def add(self, token: Token) -> None:
        if self._takes_for_a_tag(token):
            self.names.add((token.match["name"] or "").lower())
            return
        # A comment may stand among the tags.
        self.has_movetext |= token.kind != "comment"
        self.has_moves |= token.is_like_a_move
        self.depth += (token.kind == "open") - (token.kind == "close")
        self.ended |= token.kind == "result" and self.depth <= 0

    def _takes_for_a_tag(self, token: Token) -> bool:
        among_tags = bool(self.names) and not self.has_moves and not self.ended
        return token.is_surely_a_tag or (token.is_bracketed and among_tags)


def split_games(text: str, most: int) -> list[Section]:
    """Stops once it has found more than `most`."""
    sections: list[Section] = []
    current = _Open(0, 1)

    def close(end: int) -> None:
        if current.is_game:
            number, start = len(sections) + 1, current.start
            sections.append(Section(number, current.line, text[start:end], start))

    for token in tokens(text):
        if current.is_followed_by(token):
            close(token.match.start())
            if len(sections) > most:
                return sections
            current = _Open(token.match.start(), token.line)
        current.add(token)
    close(len(text))
    return sections
