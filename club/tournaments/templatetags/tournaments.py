from collections.abc import Mapping
from math import ceil

from django.template import Library

from ..models import Entrant

register = Library()


@register.filter
def called(entrant: Entrant, names: Mapping[int, str]) -> str:
    return names[entrant.pk]


@register.filter
def halves(points: float) -> str:
    """2.5 is 2½, as on a wall chart."""
    whole, half = divmod(round(2 * points), 2)
    return f"{whole or ''}½" if half else str(whole)


@register.filter
def rounded_up(points: float) -> int:
    """For choosing a plural, which takes a whole number."""
    return ceil(points)
