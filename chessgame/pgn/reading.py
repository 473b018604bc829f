"""One game's text, checked move by move by the engine. What could be misread is an error."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from ..engine import ChessColor, IllegalMoveError
from ..engine.board_game import BoardGame
from ..rules import new_game
from .splitting import LIKE_A_MOVE, Section
from .tokens import PLAIN_PUNCTUATION, Token, result_of, tag_of, tokens

DEEPEST_NESTING = 50
LONGEST_GAME = 2000
MOST_TAGS, LONGEST_VALUE = 100, 255
USUAL_TAGS = "Event Site Date Round White Black Result FEN SetUp Variant Termination TimeControl"
SPELLINGS = {name.lower(): name for name in USUAL_TAGS.split()}
VARIANTS = {
    **dict.fromkeys(["", "?", "standard", "chess", "normal", "fromposition"], "standard"),
    "classroom": "classroom",
}
FIGURINES = str.maketrans("♔♕♖♗♘♚♛♜♝♞", "KQRBNKQRBN", "♙♟\ufe0e\ufe0f")
GERMAN = str.maketrans("DTLS", "QRBN")
REMARK = re.compile(r'[^\w"\]]*|N|TN|RR|ep|mate|[Rr]esigns\W*')
CLOCK = re.compile(r"\[%clk\s+(\d{1,4}):(\d\d?):(\d\d?(?:\.\d{1,3})?)\s*\]")
WINNERS = {ChessColor.WHITE: "1-0", ChessColor.BLACK: "0-1", ChessColor.NONE: "1/2-1/2"}


@dataclass
class ReadMove:
    seat: int
    uci: str
    san: str
    clock: int | None = None


class ReadGame(NamedTuple):
    tags: dict[str, str]
    options: dict[str, str]
    moves: list[ReadMove]
    # None if the game was left unfinished.
    result: str | None
    # The engine's reason, if the last position ends the game with that result.
    reason: str | None
    snapshot: dict[str, Any]


class Fault(NamedTuple):
    game: int
    line: int
    detail: str


class _Unreadable(Exception):
    def __init__(self, token: Token, why: str) -> None:
        self.line, self.detail = token.line, f"“{token.text[:40]}”: {why}"


def read_games(sections: Iterable[Section]) -> list[ReadGame | Fault]:
    read: list[ReadGame | Fault] = []
    for section in sections:
        try:
            read.append(_read_game(section))
        except _Unreadable as error:
            read.append(Fault(section.number, error.line, error.detail))
    return read


def _read_game(section: Section) -> ReadGame:
    tags, main_line = _sort_out(section)
    options, game = _set_up(tags)
    moves = _play(game, main_line)
    result, reason = _result(game, tags, main_line)
    values = {name: tag_of(token)[1][:LONGEST_VALUE] for name, token in tags.items()}
    return ReadGame(values, options, moves, result, reason, game.snapshot())


def _sort_out(section: Section) -> tuple[dict[str, Token], list[Token]]:
    """The tags, and the main line up to its result. Variations are passed over."""
    tags: dict[str, Token] = {}
    main_line: list[Token] = []
    opened: list[Token] = []
    for token in tokens(section.text, section.line):
        if token.kind == "tag" and (stray := [t for t in main_line if t.kind != "comment"]):
            raise _Unreadable(stray[0], "this stands among the tags.")
        if main_line and main_line[-1].kind == "result":
            if token.kind == "word" and LIKE_A_MOVE.fullmatch(token.text[:20]):
                raise _Unreadable(token, "a move stands after the game’s result.")
        elif token.kind == "tag":
            name, value = tag_of(token)
            earlier = tags.setdefault(SPELLINGS.get(name.lower(), name), token)
            if name.lower() in SPELLINGS and tag_of(earlier)[1] != value:
                raise _Unreadable(token, "this tag was already given, with another value.")
            if len(tags) > MOST_TAGS:
                raise _Unreadable(token, f"a game may have at most {MOST_TAGS} tags.")
        elif token.kind == "broken_tag":
            raise _Unreadable(token, 'a tag is written like [White "Name"].')
        elif token.kind == "unclosed":
            raise _Unreadable(token, "this comment is not closed with }.")
        elif token.kind == "open":
            opened.append(token)
            if len(opened) > DEEPEST_NESTING:
                raise _Unreadable(
                    token, f"variations may be nested at most {DEEPEST_NESTING} deep."
                )
        elif token.kind == "close":
            if not opened:
                raise _Unreadable(token, "no variation is open here.")
            opened.pop()
        elif not opened and token.kind != "glyph":
            main_line.append(token)
    if not main_line and tags and "Result" not in tags:
        raise _Unreadable(next(iter(tags.values())), "these tags have no moves and no result.")
    if opened:
        raise _Unreadable(opened[0], "this variation is not closed with ).")
    return tags, main_line


def _set_up(tags: dict[str, Token]) -> tuple[dict[str, str], BoardGame]:
    values = {name: tag_of(token)[1] for name, token in tags.items()}
    rules = VARIANTS.get(re.sub(r"[\s_-]", "", values.get("Variant", "").lower()))
    if rules is None:
        raise _Unreadable(tags["Variant"], f"Parlour does not play {values['Variant'][:40]}.")
    options = {"rules": rules}
    if not values.get("FEN"):
        if values.get("SetUp") == "1":
            raise _Unreadable(tags["SetUp"], "the FEN tag that should go with this is missing.")
        return options, new_game(options)
    try:
        game = new_game({**options, "position": values["FEN"]})
    except ValueError as error:
        raise _Unreadable(tags["FEN"], str(error)) from None
    is_usual = game.fen() == new_game(options).fen()
    return options if is_usual else {**options, "position": game.fen()}, game


def _play(game: BoardGame, main_line: list[Token]) -> list[ReadMove]:
    moves: list[ReadMove] = []
    letters = _piece_letters(main_line)
    # From a position, people number the moves as they please, but then they count on.
    side = game.board.side
    first_number = 1 if game.fen() == type(game)().fen() else None
    for token in main_line:
        if token.kind == "number":
            given, made = int(token.text.rstrip(".… ")), (side + len(moves)) // 2
            first_number = given - made if first_number is None else first_number
            says_black = token.text.endswith(("...", "…")) and moves and not game.board.side
            if given != first_number + made or says_black:
                why = f"move {first_number + made} was expected. Is a move missing or doubled?"
                raise _Unreadable(token, why)
        elif token.kind == "comment":
            if moves and (clock := CLOCK.search(token.text)):
                seconds = int(clock[1]) * 3600 + int(clock[2]) * 60 + float(clock[3])
                moves[-1].clock = round(1000 * seconds)
        elif token.kind == "word" and (text := _as_move(token.text, letters)):
            if len(moves) == LONGEST_GAME:
                raise _Unreadable(token, f"a game may have at most {LONGEST_GAME} half-moves.")
            try:
                move = game.parse(text)
            except IllegalMoveError as error:
                raise _Unreadable(token, str(error)) from None
            moves.append(ReadMove(game.board.side, str(move), game.san(move)))
            # Whatever draws were left unclaimed, the players went on.
            game.push(move)
    return moves


def _piece_letters(main_line: list[Token]) -> dict[int, int]:
    """German letters, if the game uses no English one. In other languages R means the king."""
    words = [token.text for token in main_line if token.kind == "word" and len(token.text) > 2]
    used = {letter for word in words for letter in word if letter in "QRBNDTLSCFAP"}
    return GERMAN if used <= set("DTLS") else {}


def _as_move(word: str, letters: dict[int, int]) -> str | None:
    """The move in a word, without what was said about it; None if it is only a remark."""
    plain = word.translate(PLAIN_PUNCTUATION).translate(FIGURINES)
    if plain in ("--", "}", "$") or len(plain) > 30:
        return plain
    if REMARK.fullmatch(plain):
        return None
    plain = re.sub(r"[/(]([QRBN])\)?", r"=\1", plain.translate(letters))
    return re.sub(r"(e\.?p\.?)?\W*$", "", plain) or plain


def _result(
    game: BoardGame, tags: dict[str, Token], main_line: list[Token]
) -> tuple[str | None, str | None]:
    claims = [(tags["Result"], result_of(tag_of(tags["Result"])[1]))] if "Result" in tags else []
    claims += [(token, result_of(token.text)) for token in main_line[-1:] if token.kind == "result"]
    stated = [(token, result) for token, result in claims if result]
    outcome = game.outcome()
    on_board = WINNERS[outcome.winner] if outcome else None
    forced = outcome is not None and outcome.reason in ("checkmate", "stalemate", "king_captured")
    result = on_board if forced else stated[0][1] if stated else None
    for token, claimed in stated:
        if claimed != result:
            source = "the last position" if forced else "the Result tag"
            raise _Unreadable(token, f"{source} says that the result is {result}.")
    return result, outcome.reason if outcome and on_board == result else None
