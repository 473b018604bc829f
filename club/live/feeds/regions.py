"""A region is the content of one element of a page."""

import re
from collections.abc import Hashable, Iterable
from hashlib import sha256
from typing import Any, NamedTuple

from django.template.loader import render_to_string
from django.utils.functional import cached_property
from django.utils.translation import get_language

from club.server.frames import Frame

MOST_KEPT = 2000

_kept: dict[Hashable, str] = {}


class Row(NamedTuple):
    html: str
    # The accounts whose pages leave it out. It is still sent to them, so it is no secret.
    not_for: tuple[int, ...] = ()


class Region:
    def __init__(self, element_id: str, rows: Iterable[Row]) -> None:
        self.id, self.rows = element_id, list(rows)
        self.digest = sha256(repr([self.id, self.rows]).encode()).hexdigest()[:12]

    @cached_property
    def frame(self) -> Frame:
        message = {"type": "region", "id": self.id, "digest": self.digest, "rows": self.rows}
        return Frame(message, deflated=True)

    def html_for(self, account: int) -> str:
        return "".join(row.html for row in self.rows if account not in row.not_for)


def draw(template: str, context: dict[str, Any]) -> str:
    """With no request, so that nothing of one reader's can reach another."""
    return re.sub(r"\n\s+", "\n", render_to_string(template, context)).strip()


def draw_once(template: str, context: dict[str, Any], depends_on: Hashable) -> str:
    """For the rows of a list, of which an event changes few."""
    key = template, get_language(), depends_on
    if (html := _kept.get(key)) is None:
        if len(_kept) >= MOST_KEPT:
            _kept.clear()
        html = _kept[key] = draw(template, context)
    return html
