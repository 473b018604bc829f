"""The shape of one game's text: its tags and its main line, before any move is checked."""

import re
from collections.abc import Iterator

from ..engine.words import gettext_lazy as _
from ..engine.words import ngettext_lazy
from .splitting import Section
from .tokens import PLAIN_PUNCTUATION, USUAL_TAGS, Token, standard_result, tag_of, tokens

DEEPEST_NESTING = 50
MOST_TAGS = 100
SPELLINGS = {name.lower(): name for name in USUAL_TAGS.split()}
DOUBLE_FORFEIT = re.compile(r"0F? ?[-:] ?0F?|-[/:-]-")


class Unreadable(Exception):
    def __init__(self, token: Token, why: str) -> None:
        self.line = token.line
        self.detail = _("“%(text)s”: %(why)s", text=token.text[:40], why=why)


def outline(section: Section) -> tuple[dict[str, Token], list[Token]]:
    """The tags, and the main line up to its result. Variations are passed over."""
    tags: dict[str, Token] = {}
    main_line: list[Token] = []
    opened: list[Token] = []
    rest, begun = tokens(section.text, section.line), None
    for token in rest:
        if token.is_bracketed:
            _add_tag(tags, token, begun)
        elif token.kind == "unclosed" or _ran_into_a_comment(token):
            raise Unreadable(token, _("this comment is not closed with }."))
        elif token.text == "}":
            raise Unreadable(token, _("no comment is open here. Are braces nested?"))
        elif token.kind == "open":
            opened.append(token)
            if len(opened) > DEEPEST_NESTING:
                raise Unreadable(
                    token,
                    _("variations may be nested at most %(depth)s deep.", depth=DEEPEST_NESTING),
                )
        elif token.kind == "close":
            if not opened:
                raise Unreadable(token, _("no variation is open here."))
            opened.pop()
        elif not opened and token.kind != "glyph":
            main_line.append(token)
            begun = begun or (None if token.kind == "comment" else token)
            if token.kind == "result":
                _check_afterword(token, rest)
                return tags, main_line
    if not main_line and tags and "Result" not in tags:
        raise Unreadable(next(iter(tags.values())), _("these tags have no moves and no result."))
    if opened:
        raise Unreadable(opened[0], _("this variation is not closed with )."))
    main_line = _with_double_forfeit(tags, main_line)
    _check_whole(main_line)
    return tags, main_line


def _ran_into_a_comment(token: Token) -> bool:
    """A { in a comment means nothing, but straight after a move it shows that a } is missing."""
    if not token.text.startswith("{") or token.text.count("{") <= token.text.count("}"):
        return False
    before = token.text[1:].rpartition("{")[0].rstrip(" \n!?+=/-±∓⩲⩱∞")[-200:]
    last = [each for each in tokens(before) if each.kind != "glyph"][-1:]
    return any(each.is_like_a_move or each.kind in ("number", "result", "tag") for each in last)


def _with_double_forfeit(tags: dict[str, Token], main_line: list[Token]) -> list[Token]:
    """A last 0-0 is the result if the tag says so, or if as White's move it lacks its number."""
    stated = tag_of(tags["Result"])[1] if "Result" in tags else ""
    places = [
        place
        for place, token in enumerate(main_line)
        if token.kind == "number" or token.is_like_a_move or _is_double_forfeit(token.text)
    ]
    if standard_result(stated) or not places or not _is_double_forfeit(main_line[places[-1]].text):
        return main_line
    numbered = [main_line[place].kind == "number" for place in places[-4:-1]]
    if _is_double_forfeit(stated):
        is_result = numbered[-1:] != [True]
    else:
        is_result = numbered == [True, False, False] or not (numbered or "FEN" in tags)
    if not is_result:
        return main_line
    return [*main_line[: places[-1]], main_line[places[-1]]._replace(kind="result")]


def _is_double_forfeit(text: str) -> bool:
    return bool(DOUBLE_FORFEIT.fullmatch(text.translate(PLAIN_PUNCTUATION)))


def _add_tag(tags: dict[str, Token], token: Token, begun: Token | None) -> None:
    if begun and not token.is_surely_a_tag:
        raise Unreadable(token, _("a variation is written in ( ), and a comment in { }."))
    if token.kind == "broken_tag":
        raise Unreadable(token, _('a tag is written like [White "Name"].'))
    if begun:
        raise Unreadable(begun, _("this stands among the tags."))
    name, value = tag_of(token)
    earlier = tags.setdefault(SPELLINGS.get(name.lower(), name), token)
    if name.lower() in SPELLINGS and tag_of(earlier)[1] != value:
        raise Unreadable(token, _("this tag was already given, with another value."))
    if len(tags) > MOST_TAGS:
        raise Unreadable(
            token,
            ngettext_lazy(
                "a game may have at most %(count)s tag.",
                "a game may have at most %(count)s tags.",
                MOST_TAGS,
            ),
        )


def _check_afterword(result: Token, rest: Iterator[Token]) -> None:
    """A sentence may mention a move, but a run of them would be lost."""
    in_a_run = True
    for token in rest:
        if token.is_surely_a_tag:
            raise Unreadable(result, _("this stands among the tags."))
        if token.is_like_a_move and in_a_run:
            raise Unreadable(token, _("a move stands after the game’s result."))
        if token.kind == "word" and any(map(str.isalpha, token.text)):
            in_a_run = token.is_like_a_move


def _check_whole(main_line: list[Token]) -> None:
    """With no result after the moves, look for signs that some are missing."""
    for token in reversed(main_line):
        if token.kind in ("word", "result"):
            return
        if token.kind == "number":
            raise Unreadable(token, _("no move follows. Was the file cut short?"))
        if token.text.startswith(";") and any(t.is_like_a_move for t in tokens(token.text[1:])):
            raise Unreadable(token, _("; makes a comment of the rest of its line, moves and all."))
