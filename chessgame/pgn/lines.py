"""One line of moves, in the spellings that files really have, played on the engine."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..engine import IllegalMoveError, Move
from ..engine.board_game import BoardGame
from ..engine.words import gettext_lazy as _
from ..engine.words import ngettext_lazy
from .endings import cut_short
from .outline import Unreadable
from .tokens import PLAIN_PUNCTUATION, Token

LONGEST_GAME = 2000
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBNKQRBN", "♙♟\ufe0e\ufe0f \xa0")
GERMAN = str.maketrans("DTLS", "QRBN")
REMARK = re.compile(r'[^\w"\]]*|N|TN|RR|ep|mate|[Rr]esigns\W*')
SPACED = re.compile(r"[KQRBN]?[a-h][1-8][-x:][a-h][1-8]\S*")
CLOCK = re.compile(r"\[%clk\s+(\d{1,4}):(\d\d?):(\d\d?(?:\.\d{1,3})?)\s*\]")


@dataclass
class ReadMove:
    seat: int
    uci: str
    san: str
    clock: int | None = None


class CutShort(Unreadable):
    """The moves before this one are good."""


def play_line(
    game: BoardGame, line: list[Token], letters: dict[int, int], has_result: bool = False
) -> Iterator[tuple[int, ReadMove]]:
    """Each move once it is made on the game, with the place of its last token in the line."""
    moves: list[ReadMove] = []
    # From a position, people number the moves as they please, but then they count on.
    side = game.board.side
    first_number = 1 if game.fen() == type(game)().fen() else None
    read_up_to = 0
    for place, token in enumerate(line):
        if place < read_up_to:
            continue
        if token.kind == "number":
            given, made = int(token.text.rstrip(".… ")), (side + len(moves)) // 2
            first_number = given - made if first_number is None else first_number
            says_black = token.text.endswith(("...", "…")) and moves and not game.board.side
            if given != first_number + made or says_black:
                why = _(
                    "move %(number)s was expected. Is a move missing or doubled?",
                    number=first_number + made,
                )
                raise Unreadable(token, why)
        elif token.kind == "comment":
            if moves and (clock := CLOCK.search(token.text)):
                seconds = int(clock[1]) * 3600 + int(clock[2]) * 60 + float(clock[3])
                moves[-1].clock = round(1000 * seconds)
        elif token.kind == "word" and (text := as_move(token.text, letters)):
            if len(moves) == LONGEST_GAME:
                raise Unreadable(
                    token,
                    ngettext_lazy(
                        "a game may have at most %(count)s half-move.",
                        "a game may have at most %(count)s half-moves.",
                        LONGEST_GAME,
                    ),
                )
            if _may_be_a_knights(game, text, line[place - 1] if place else None):
                raise Unreadable(token, _("this may be a knight’s move. Write it like Nf3 or f3."))
            try:
                move = game.parse(text)
            except IllegalMoveError as error:
                if spaced := _spaced_move(game, line[place : place + 3], letters):
                    move, read_up_to = spaced[0], place + spaced[1]
                elif warning := cut_short(_moves_in(line[place:], letters), has_result):
                    raise CutShort(token, warning) from None
                else:
                    raise Unreadable(token, error.args[0]) from None
            moves.append(ReadMove(game.board.side, str(move), game.san(move)))
            # Whatever draws were left unclaimed, the players went on.
            game.push(move)
            yield max(place, read_up_to - 1), moves[-1]


def _spaced_move(
    game: BoardGame, ahead: list[Token], letters: dict[int, int]
) -> tuple[Move, int] | None:
    """A move like e2 - e4, and how many tokens it takes.

    The same text may be a move by each side, but then its first word is a legal move by itself.
    """
    for count in (2, 3):
        text = as_move("".join(token.text for token in ahead[:count]), letters)
        if text and SPACED.fullmatch(text):
            try:
                return game.parse(text), count
            except IllegalMoveError as error:
                raise Unreadable(ahead[0], error.args[0]) from None
    return None


def _moves_in(line: list[Token], letters: dict[int, int]) -> list[str]:
    words = (as_move(token.text, letters) for token in line if token.kind == "word")
    return list(filter(None, words))


def _may_be_a_knights(game: BoardGame, text: str, before: Token | None) -> bool:
    """A lone N also marks a novelty, and P stands for a knight in Dutch."""
    after_n = before is not None and before.text == "N"
    if not after_n and not text.startswith("P"):
        return False
    try:
        game.parse("N" + text.removeprefix("P"))
    except IllegalMoveError:
        return False
    return True


def piece_letters(line: list[Token]) -> dict[int, int]:
    """German letters, if the game uses no English one. In other languages R means the king."""
    words = [token.text for token in line if token.kind == "word" and len(token.text) > 2]
    used = {letter for word in words for letter in word if letter in "QRBNDTLSCFAP"}
    return GERMAN if used <= set("DTLS") else {}


def as_move(word: str, letters: dict[int, int]) -> str | None:
    """The move in a word, without what was said about it; None if it is only a remark."""
    plain = word.translate(PLAIN_PUNCTUATION).translate(FIGURINES)
    if plain in ("--", "@@@@", "$") or len(plain) > 30 or word in "♘♞":
        return plain
    if REMARK.fullmatch(plain):
        return None
    plain = re.sub(r"[/(]([QRBN])\)?", r"=\1", plain.translate(letters))
    return re.sub(r"(e\.?p\.?)?\W*$", "", plain) or plain
