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
    first_name: str = ""
    has_movetext: bool = False
    has_moves: bool = False
    # Of the main line.
    plies: int = 0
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
            return self.has_moves or not self.names or self._starts_again(name)
        if token.kind != "number" or token.text.rstrip(".… ") != "1":
            return False
        # Under tags, a second move 1 is more likely a slip than a game that has none.
        is_bare_list = not self.names and self.plies > 1 and self.depth <= 0
        # A comment before move 1 is the game's own, but a title is not.
        is_title = self.has_movetext and not self.is_game
        return self.ended or is_title or (is_bare_list and token.begins_a_line)

    def add(self, token: Token) -> None:
        if self._takes_for_a_tag(token):
            name = (token.match["name"] or "").lower()
            self.first_name = self.first_name or name
            self.names.add(name)
            return
        # A comment may stand among the tags.
        self.has_movetext |= token.kind != "comment"
        if token.is_like_a_move:
            self.has_moves = True
            self.plies += self.depth <= 0
        self.depth += (token.kind == "open") - (token.kind == "close")
        self.ended |= token.kind == "result" and self.depth <= 0

    def _starts_again(self, name: str) -> bool:
        """After a game with no moves. Stray text among the tags must not cut one game into two."""
        if name not in self.names:
            return self.ended and name == "event"
        is_next_result = name == self.first_name and {"white", "result"} <= self.names
        return self.has_movetext or name in ("event", "white") or is_next_result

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
