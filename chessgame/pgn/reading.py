"""One game's text, checked move by move by the engine. What could be misread is an error."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from ..engine import ChessColor
from ..engine.board_game import BoardGame
from ..engine.options import new_game
from ..engine.words import gettext_lazy as _
from ..engine.words import ngettext_lazy
from .lines import CutShort, ReadMove, piece_letters, play_line
from .outline import Unreadable, outline
from .splitting import Section
from .tokens import Token, standard_result, tag_of

LONGEST_VALUE = 255
VARIANTS = {
    **dict.fromkeys(["", "?", "standard", "chess", "normal", "fromposition"], "standard"),
    "classroom": "classroom",
}
RESULTS = {ChessColor.WHITE: "1-0", ChessColor.BLACK: "0-1", ChessColor.NONE: "1/2-1/2"}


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
    options, game = set_up(tags)
    moves, cut = _play(game, main_line, has_result=bool(_stated_results(tags, main_line)))
    result, reason = _result(game, tags, main_line)
    if not cut:
        _check_count(tags, main_line, len(moves))
    warning = Fault(section.number, cut.line, cut.detail) if cut else None
    return ReadGame(values_of(tags), options, moves, result, reason, game.snapshot(), warning)


def values_of(tags: dict[str, Token]) -> dict[str, str]:
    return {name: tag_of(token)[1][:LONGEST_VALUE] for name, token in tags.items()}


def set_up(tags: dict[str, Token]) -> tuple[dict[str, str], BoardGame]:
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
    try:
        for _place, move in play_line(game, main_line, piece_letters(main_line), has_result):
            moves.append(move)
    except CutShort as cut:
        return moves, cut
    return moves, None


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
