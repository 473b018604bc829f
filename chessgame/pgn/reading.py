"""One game's text, checked move by move by the engine. What could be misread is an error."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine import ChessColor, IllegalMoveError, Move
from ..engine.board_game import BoardGame
from ..engine.options import new_game
from ..engine.words import gettext_lazy as _
from ..engine.words import ngettext_lazy
from .endings import cut_short
from .outline import Unreadable, outline
from .splitting import Section
from .tokens import PLAIN_PUNCTUATION, Token, standard_result, tag_of

LONGEST_GAME, LONGEST_VALUE = 2000, 255
VARIANTS = {
    **dict.fromkeys(["", "?", "standard", "chess", "normal", "fromposition"], "standard"),
    "classroom": "classroom",
}
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBNKQRBN", "♙♟\ufe0e\ufe0f \xa0")
GERMAN = str.maketrans("DTLS", "QRBN")
REMARK = re.compile(r'[^\w"\]]*|N|TN|RR|ep|mate|[Rr]esigns\W*')
SPACED = re.compile(r"[KQRBN]?[a-h][1-8][-x:][a-h][1-8]\S*")
CLOCK = re.compile(r"\[%clk\s+(\d{1,4}):(\d\d?):(\d\d?(?:\.\d{1,3})?)\s*\]")
RESULTS = {ChessColor.WHITE: "1-0", ChessColor.BLACK: "0-1", ChessColor.NONE: "1/2-1/2"}


@dataclass
class ReadMove:
    seat: int
    uci: str
    san: str
    clock: int | None = None


class Fault(NamedTuple):
    game: int
    line: int
    # The engine's `Words`, for the edge to say in the reader's language.
    detail: str


class ReadGame(NamedTuple):
    tags: dict[str, str]
    options: dict[str, str]
    moves: list[ReadMove]
    # None if the game was left unfinished.
    result: str | None
    # The engine's reason, if the last position ends the game with that result.
    reason: str | None
    snapshot: dict[str, Any]
    # Where and why its moves were cut short.
    warning: Fault | None = None


def read_games(sections: Iterable[Section]) -> list[ReadGame | Fault]:
    read: list[ReadGame | Fault] = []
    for section in sections:
        try:
            read.append(_read_game(section))
        except Unreadable as error:
            read.append(Fault(section.number, error.line, error.detail))
    return read


def _read_game(section: Section) -> ReadGame:
    tags, main_line = outline(section)
    options, game = _set_up(tags)
    moves, cut = _play(game, main_line, has_result=bool(_stated_results(tags, main_line)))
    result, reason = _result(game, tags, main_line)
    if not cut:
        _check_count(tags, main_line, len(moves))
    values = {name: tag_of(token)[1][:LONGEST_VALUE] for name, token in tags.items()}
    warning = Fault(section.number, cut.line, cut.detail) if cut else None
    return ReadGame(values, options, moves, result, reason, game.snapshot(), warning)


def _set_up(tags: dict[str, Token]) -> tuple[dict[str, str], BoardGame]:
    values = {name: tag_of(token)[1] for name, token in tags.items()}
    rules = VARIANTS.get(re.sub(r"[\s_-]", "", values.get("Variant", "").lower()))
    if rules is None:
        raise Unreadable(
            tags["Variant"], _("Parlour does not play %(variant)s.", variant=values["Variant"][:40])
        )
    options = {"rules": rules}
    if not values.get("FEN"):
        if values.get("SetUp") == "1":
            raise Unreadable(tags["SetUp"], _("the FEN tag that should go with this is missing."))
        return options, new_game(options)
    try:
        game = new_game({**options, "position": values["FEN"]})
    except ValueError as error:
        raise Unreadable(tags["FEN"], error.args[0]) from None
    is_usual = game.fen() == new_game(options).fen()
    return options if is_usual else {**options, "position": game.fen()}, game


def _play(
    game: BoardGame, main_line: list[Token], has_result: bool
) -> tuple[list[ReadMove], Unreadable | None]:
    """The moves, and what cut them short if anything did."""
    moves: list[ReadMove] = []
    letters = _piece_letters(main_line)
    # From a position, people number the moves as they please, but then they count on.
    side = game.board.side
    first_number = 1 if game.fen() == type(game)().fen() else None
    read_up_to = 0
    for place, token in enumerate(main_line):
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
        elif token.kind == "word" and (text := _as_move(token.text, letters)):
            if len(moves) == LONGEST_GAME:
                raise Unreadable(
                    token,
                    ngettext_lazy(
                        "a game may have at most %(count)s half-move.",
                        "a game may have at most %(count)s half-moves.",
                        LONGEST_GAME,
                    ),
                )
            if _may_be_a_knights(game, text, main_line[place - 1] if place else None):
                raise Unreadable(token, _("this may be a knight’s move. Write it like Nf3 or f3."))
            try:
                move = game.parse(text)
            except IllegalMoveError as error:
                if spaced := _spaced_move(game, main_line[place : place + 3], letters):
                    move, read_up_to = spaced[0], place + spaced[1]
                elif warning := cut_short(_moves_in(main_line[place:], letters), has_result):
                    return moves, Unreadable(token, warning)
                else:
                    raise Unreadable(token, error.args[0]) from None
            moves.append(ReadMove(game.board.side, str(move), game.san(move)))
            # Whatever draws were left unclaimed, the players went on.
            game.push(move)
    return moves, None


def _spaced_move(
    game: BoardGame, ahead: list[Token], letters: dict[int, int]
) -> tuple[Move, int] | None:
    """A move like e2 - e4, and how many tokens it takes.

    The same text may be a move by each side, but then its first word is a legal move by itself.
    """
    for count in (2, 3):
        text = _as_move("".join(token.text for token in ahead[:count]), letters)
        if text and SPACED.fullmatch(text):
            try:
                return game.parse(text), count
            except IllegalMoveError as error:
                raise Unreadable(ahead[0], error.args[0]) from None
    return None


def _moves_in(line: list[Token], letters: dict[int, int]) -> list[str]:
    words = (_as_move(token.text, letters) for token in line if token.kind == "word")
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


def _piece_letters(main_line: list[Token]) -> dict[int, int]:
    """German letters, if the game uses no English one. In other languages R means the king."""
    words = [token.text for token in main_line if token.kind == "word" and len(token.text) > 2]
    used = {letter for word in words for letter in word if letter in "QRBNDTLSCFAP"}
    return GERMAN if used <= set("DTLS") else {}


def _as_move(word: str, letters: dict[int, int]) -> str | None:
    """The move in a word, without what was said about it; None if it is only a remark."""
    plain = word.translate(PLAIN_PUNCTUATION).translate(FIGURINES)
    if plain in ("--", "@@@@", "$") or len(plain) > 30 or word in "♘♞":
        return plain
    if REMARK.fullmatch(plain):
        return None
    plain = re.sub(r"[/(]([QRBN])\)?", r"=\1", plain.translate(letters))
    return re.sub(r"(e\.?p\.?)?\W*$", "", plain) or plain


def _check_count(tags: dict[str, Token], main_line: list[Token], plies: int) -> None:
    """Editors leave this tag stale, so it counts only against a game that just stops."""
    if "PlyCount" in tags and not any(token.kind == "result" for token in main_line[-1:]):
        promised = tag_of(tags["PlyCount"])[1][:6]
        if promised.isdecimal() and int(promised) > plies:
            raise Unreadable(
                tags["PlyCount"],
                ngettext_lazy(
                    "only %(count)s follows. Was the file cut short?",
                    "only %(count)s follow. Was the file cut short?",
                    plies,
                ),
            )


def _stated_results(tags: dict[str, Token], main_line: list[Token]) -> list[tuple[Token, str]]:
    claims = (
        [(tags["Result"], standard_result(tag_of(tags["Result"])[1]))] if "Result" in tags else []
    )
    claims += [
        (token, standard_result(token.text)) for token in main_line[-1:] if token.kind == "result"
    ]
    return [(token, result) for token, result in claims if result]


def _result(
    game: BoardGame, tags: dict[str, Token], main_line: list[Token]
) -> tuple[str | None, str | None]:
    stated, outcome = _stated_results(tags, main_line), game.outcome()
    on_board = RESULTS[outcome.winner] if outcome else None
    forced = outcome is not None and outcome.reason in ("checkmate", "stalemate", "king_captured")
    result = on_board if forced else stated[0][1] if stated else None
    for token, claimed in stated:
        if claimed != result:
            why = (
                _("the last position says that the result is %(result)s.", result=result)
                if forced
                else _("the Result tag says that the result is %(result)s.", result=result)
            )
            raise Unreadable(token, why)
    return result, outcome.reason if outcome and on_board == result else None
