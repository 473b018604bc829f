"""PGN as tokens, in the spellings that people and programs really use, in linear time."""

import re
from collections.abc import Iterator
from typing import NamedTuple

# Dashes, crosses, ellipses and invisible marks from word processors and web pages.
PLAIN_PUNCTUATION = str.maketrans(
    {**dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"), "\xd7": "x", "\u2026": "..."}
)
TO = "[ ]?[-:\u2010-\u2014\u2212][ ]?"
HALF = r"(?:1/2|½|0[.,]5)"
# A comment's text between braces. It stops at a tag line, where another game may begin.
STRETCH = r'(?:[^{}\n]|\n(?![> \t]*\[[A-Z]\w*[ \t]+"))*+'
# Plain, with any lines in it; with comments nested in it; or with a { that means nothing.
# The counts are bounded, so that a file of braces is not read again from each of them.
BRACED = (
    rf"\{{(?:[^{{}}]*+|{STRETCH}(?:\{{{STRETCH}\}}{STRETCH}){{1,9}}+"
    rf"|{STRETCH}(?:\{{{STRETCH}){{1,9}}+)\}}"
)
NEXT_TAG = r'\[[ \t]*+[A-Za-z][\w+\#=:-]{0,40}+[ \t]*+["“”„](?![ \t]*+\])'
# Some programs escape nothing, so a value may end in a lone backslash.
VALUE = rf"(?:\\?+(?!{NEXT_TAG})[^\n])*?|[^\n]*?\\"

TOKEN = re.compile(
    rf"""
    (?P<space>[\s\u200b-\u200f]+)
  | (?P<aside>^%.*|^```.*|^>[> ]*)
  | (?P<comment>{BRACED}|;.*|\[(?:%[^\]\[\n]*|\#|Diagram)\])
  | (?P<unclosed>\{{)
  | (?P<tag>\[[ \t]*(?P<name>[A-Za-z][\w+\#=:-]{{0,40}}+)[ \t]*+
        (?:["“”„](?P<value>{VALUE})["“”][ \t]*+|(?P<bare>(?<=[ \t])[^\]\n"“]*+))\])
  | (?P<broken_tag>\[[^\]\n]*["“”].*|\[[^\]\n]*\]?)
  | (?P<open>\()
  | (?P<close>\))
  | (?P<result>(?:1{TO}0|0{TO}1|{HALF}(?:{TO}{HALF})?)(?!\w)|\*)
  | (?P<number>[1-9][0-9]{{0,5}}(?:[ ]?[.…]++|(?=[\s{{])|\Z))
  | (?P<glyph>\$[0-9]+|[.…]+|e\.[ ]?p\.?)
  | (?P<word>(?:[♔-♟][ \xa0](?=[a-hx]))?
        (?:(?!(?<=[+\#!?])(?:1-0|0-1|1/2))[^\s{{}}()\[;$,*\u200b-\u200f])++(?:\([QRBN]\))?|[}}$])
  | (?P<comma>,)
    """,
    re.VERBOSE | re.MULTILINE,
)

USUAL_TAGS = "Event Site Date Round White Black Result FEN SetUp Variant Termination TimeControl"
SURELY_A_TAG = re.compile(rf'\[[ \t]*(?:{USUAL_TAGS.replace(" ", "|")})\b|.*["“”]', re.IGNORECASE)
LIKE_A_MOVE = re.compile(r"\W?[A-Z]?[a-h]?[1-8]?[-x:]?[a-h][1-8](=?[A-Z])?\W*|[O0]-[O0](-[O0])?\W*")


class Token(NamedTuple):
    kind: str
    line: int
    match: re.Match[str]

    @property
    def text(self) -> str:
        return self.match[0]

    @property
    def is_bracketed(self) -> bool:
        return self.kind in ("tag", "broken_tag")

    @property
    def is_surely_a_tag(self) -> bool:
        """People also put variations, and the name of a mailing list, in square brackets."""
        return self.is_bracketed and bool(SURELY_A_TAG.match(self.text))

    @property
    def begins_a_line(self) -> bool:
        before = self.match.string[max(0, self.match.start() - 20) : self.match.start()]
        return before.rstrip(" \t>").endswith("\n")

    @property
    def is_like_a_move(self) -> bool:
        return self.kind == "word" and bool(LIKE_A_MOVE.fullmatch(self.text[:20].replace(" ", "")))


def tokens(text: str, line: int = 1) -> Iterator[Token]:
    """Every character is part of some token, so nothing can be passed over unseen."""
    for match in TOKEN.finditer(text):
        kind = match.lastgroup or ""
        if kind not in ("space", "aside", "comma"):
            yield Token(kind, line, match)
        if kind in ("space", "comment"):
            line += match[0].count("\n")


def tag_of(token: Token) -> tuple[str, str]:
    value = token.match["value"]
    value = token.match["bare"].strip().strip("'") if value is None else value
    return token.match["name"], re.sub(r'\\([\\"])', r"\1", value).strip()


def standard_result(text: str) -> str | None:
    """None if this is no result."""
    plain = text.translate(PLAIN_PUNCTUATION).replace(" ", "").replace(":", "-")
    if re.fullmatch(rf"{HALF}(-{HALF})?|=", plain):
        return "1/2-1/2"
    return {"1-0": "1-0", "0-1": "0-1", "+/-": "1-0", "-/+": "0-1", "+--": "1-0", "--+": "0-1"}.get(
        plain
    )
