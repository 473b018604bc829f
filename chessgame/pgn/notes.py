"""What PGN says about a move: comments, the commands inside them, and glyphs."""

import re

from ..trees.tree import Node
from .tokens import PLAIN_PUNCTUATION
from .writing import BREAK, GLUE

COMMAND = re.compile(r"\[(?:%[^\]\[{}]*|#|Diagram)\]")
DRAWING = re.compile(r"\[%(?:cal|csl)\s([^\]]*)\]")
SHAPE = re.compile(r"[A-Z](?:[a-h][1-8]){1,2}")
CONTROLS = re.compile(r"[\x00-\x09\x0b-\x1f\x7f]")
SYMBOLS = {
    **{"!": 1, "?": 2, "!!": 3, "??": 4, "!?": 5, "?!": 6, "□": 7, "=": 10, "∞": 13},
    **{"⩲": 14, "+=": 14, "+/=": 14, "⩱": 15, "=+": 15, "=/+": 15, "±": 16, "+/-": 16},
    **{"∓": 17, "-/+": 17, "+-": 18, "-+": 19, "⨀": 22, "↑": 36, "→": 40, "=/∞": 44, "=∞": 44},
    **{"⇆": 132, "⊕": 138, "∆": 140, "N": 146, "TN": 146},
}
SYMBOL = re.compile("|".join(map(re.escape, sorted(SYMBOLS, key=len, reverse=True))))
LAST_GLYPH = 255


def add_comment(node: Node, token: str, *, keeps_breaks: bool, is_before: bool = False) -> None:
    """Without `keeps_breaks`, only a blank line is more than a space: most programs wrap text."""
    text = token[1:-1] if token[0] == "{" else token.removeprefix(";")
    for command in COMMAND.findall(text):
        drawn = DRAWING.fullmatch(command)
        shapes = "".join(drawn[1].split()).strip(",").split(",") if drawn else [""]
        if all(map(SHAPE.fullmatch, shapes)):
            node.shapes += shapes
        else:
            node.commands.append(" ".join(CONTROLS.sub(" ", command).split()))
    node.shapes = list(dict.fromkeys(node.shapes))
    text = _tidy(COMMAND.sub(" ", text))
    text = text if keeps_breaks else re.sub(r"(?<!\n)\n(?!\n)", " ", text)
    if is_before:
        node.before = f"{node.before} {text}".strip()
    else:
        node.comment = f"{node.comment} {text}".strip()


def add_glyphs(node: Node, token: str) -> None:
    """From `$14`, from a symbol by itself, or from what follows the move in its word."""
    if token.startswith("$"):
        glyphs = [int(token[1:5])]
    elif token in SYMBOLS:
        glyphs = [SYMBOLS[token]]
    else:
        rest = re.split(r"\w", token.translate(PLAIN_PUNCTUATION))[-1]
        rest = rest.removeprefix("+") if node.check and rest != token else rest
        glyphs = [SYMBOLS[symbol] for symbol in SYMBOL.findall(rest)]
    node.glyphs = list(dict.fromkeys(node.glyphs + [g for g in glyphs if 0 < g <= LAST_GLYPH]))


def written(text: str, node: Node | None = None) -> list[str]:
    """A comment as one word, with a node's drawings and commands; or none if it would be empty."""
    circles = ",".join(shape for shape in node.shapes if len(shape) == 3) if node else ""
    arrows = ",".join(shape for shape in node.shapes if len(shape) == 5) if node else ""
    drawn = f"[%csl {circles}]" * bool(circles) + f"[%cal {arrows}]" * bool(arrows)
    whole = " ".join(filter(None, [_as_text(text), drawn, *(node.commands if node else ())]))
    return [f"{{ {whole} }}".replace(" ", GLUE).replace("\n", BREAK)] if whole else []


def _as_text(comment: str) -> str:
    """So that no reader takes a part of it for the comment's end, a command, a tag or an escape."""
    text = _tidy(comment).replace("{", "(").replace("}", ")")
    text = re.sub(r"\[(?=%|#\]|Diagram\])", "[ ", text)
    return re.sub(r"\n(?=[\[%])", "\n ", text)


def _tidy(text: str) -> str:
    lines = (" ".join(line.split()) for line in CONTROLS.sub(" ", text).split("\n"))
    return re.sub(r"\n{3,}", "\n\n", "\n".join(lines)).strip()
