"""Which tokens were used just now. They are noted here, and written together with presence."""

from datetime import timedelta

from django.utils import timezone

from .models import Token

REFRESH_AFTER = timedelta(seconds=50)

_used: set[str] = set()


def note(token: Token) -> None:
    if token.last_used_at is None or abs(timezone.now() - token.last_used_at) > REFRESH_AFTER:
        _used.add(token.pk)


def collect() -> list[str]:
    """Threads may go on noting meanwhile."""
    return [_used.pop() for _ in range(len(_used))]
