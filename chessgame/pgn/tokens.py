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

TOKEN = re.compile(
    rf"""
    (?P<space>[\s\u200b-\u200f]+)
  | (?P<aside>^%.*|;.*|^```.*)
  | (?P<comment>\{{(?:[^{{}}\n]|\n(?![ \t]*\[[A-Z]\w*[ \t]+"))*+\}})
  | (?P<unclosed>\{{)
  | (?P<tag>\[[ \t]*(?P<name>[A-Za-z][\w+\#=:-]{{0,40}}+)[ \t]*+
        (?:["“”„](?P<value>(?:\\[^\n]|[^\\\n])*?)["“”][ \t]*+|(?P<bare>(?<=[ \t])[^\]\n"“]*+))\])
  | (?P<broken_tag>\[.*)
  | (?P<open>\()
  | (?P<close>\))
  | (?P<result>(?:1{TO}0|0{TO}1|{HALF}(?:{TO}{HALF})?)(?!\w)|\*)
  | (?P<number>[1-9][0-9]{{0,5}}(?:[ ]?[.…]++|(?=[\s{{])|\Z))
  | (?P<glyph>\$[0-9]+|[.…]+|e\.[ ]?p\.?)
  | (?P<word>[^\s{{}}()\[;$,*\u200b-\u200f]+(?:\([QRBN]\))?|[}}$])
  | (?P<comma>,)
    """,
    re.VERBOSE | re.MULTILINE,
)


class Token(NamedTuple):
    kind: str
    line: int
    match: re.Match[str]

    @property
    def text(self) -> str:
        return self.match[0]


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


def result_of(text: str) -> str | None:
    """The standard spelling of a result, or None if this is none."""
    plain = text.translate(PLAIN_PUNCTUATION).replace(" ", "").replace(":", "-")
    if re.fullmatch(rf"{HALF}(-{HALF})?|=", plain):
        return "1/2-1/2"
    return {"1-0": "1-0", "0-1": "0-1", "+/-": "1-0", "-/+": "0-1", "+--": "1-0", "--+": "0-1"}.get(
        plain
    )
