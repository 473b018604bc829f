"""The geometry of the few charts that templates draw as SVG."""

from collections.abc import Sequence
from typing import NamedTuple

WIDTH, HEIGHT = 400, 100


class LineChart(NamedTuple):
    # For a polyline in a box of WIDTH by HEIGHT.
    points: str
    low: int
    high: int


def line_chart(values: Sequence[int]) -> LineChart:
    """Two values or more, on a scale rounded out to fifties."""
    low, high = min(values) // 50 * 50, max(values) // 50 * 50 + 50
    step = WIDTH / (len(values) - 1)
    points = (
        f"{index * step:.1f},{HEIGHT * (high - value) / (high - low):.1f}"
        for index, value in enumerate(values)
    )
    return LineChart(" ".join(points), low, high)
