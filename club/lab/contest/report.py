"""One page that needs no server, no script and no other file."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from django.template.loader import render_to_string

import club

from ..cases import Case
from ..tally import Tally
from .plan import Plan
from .standings import Standing

STYLES = [Path(club.__file__).parent / "static/club/css" / n for n in ("tokens.css", "report.css")]
# From all lost to all won.
SHADES = 5


class Error(NamedTuple):
    # None for the check before the contest.
    game: int | None
    case: Case
    file: str


class Share(NamedTuple):
    """In percent."""

    score: float
    low: float
    high: float

    @classmethod
    def of(cls, tally: Tally, interval: tuple[float, float]) -> "Share | None":
        return (
            cls(*(round(100 * each, 1) for each in (tally.score, *interval)))
            if tally.games
            else None
        )


def render(plan: Plan, rows: list[Standing], errors: Mapping[str, list[Error]]) -> str:
    ranked = [row for row in rows if row.rank]
    lines = [
        {
            "standing": row,
            "share": Share.of(row.tally, row.interval()),
            "baselines": [
                Share.of(t, t.interval()) for t in map(row.baselines.__getitem__, plan.baselines)
            ],
            "cells": [_cell(plan, row, other) for other in ranked] if row.rank else [],
            "fault_kinds": row.fault_kinds.most_common(),
            "errors": errors[row.entry.name],
        }
        for row in rows
    ]
    context = {
        "plan": plan,
        "game": plan.terms().game.title,
        "options": json.dumps(plan.rules.options),
        "ranked": lines[: len(ranked)],
        "absent": lines[len(ranked) :],
        "faulty": [line for line in lines if line["errors"]],
        "styles": "\n".join(path.read_text("utf-8") for path in STYLES),
    }
    return render_to_string("lab/report.html", context)


def _cell(plan: Plan, row: Standing, other: Standing) -> tuple[int, int] | None:
    """A row's percentage against another, and its shade."""
    if other is row:
        return None
    share = row.against[other.entry.name] / plan.rules.games
    return round(100 * share), min(int(share * SHADES), SHADES - 1)
