"""Who is online, and when tokens were last used.

It is kept in the database, so that every server process agrees. Signs of life are gathered in
memory and written once a second, so that a thousand bots cost one transaction.
"""

from collections import defaultdict
from datetime import datetime, timedelta

from django.db.models import F, Q, QuerySet
from django.utils import timezone

from club.accounts import permissions, token_use
from club.accounts.models import Token, User
from club.base.transactions import writing
from club.server import push

LOBBY_GROUP, ARRIVALS_GROUP = "lobby", "arrivals"
LOBBY_CHANGED: push.Push = (LOBBY_GROUP, {"type": "lobby.changed"})
# Long enough to span a bot's longest wait, and several of a socket's heartbeats.
ONLINE_FOR = timedelta(seconds=50)
REFRESH_AFTER = timedelta(seconds=10)

_seen: dict[int, str] = {}


def online_users() -> QuerySet[User]:
    return permissions.enabled_accounts().filter(seen_at__gt=timezone.now() - ONLINE_FOR)


def seen_since(moment: datetime, *, tokens_since: datetime) -> QuerySet[User]:
    """A program that only polls is never online, but the use of its token shows it."""
    used = Token.objects.filter(last_used_at__gte=tokens_since).values("user")
    return User.objects.filter(Q(seen_at__gte=moment) | Q(pk__in=used) | Q(pk__in=list(_seen)))


def is_online(user: User) -> bool:
    return user.pk in _seen or _is_recent(user.seen_at, ONLINE_FOR)


def arrive(user: User, only_for: str = "") -> None:
    """Note a sign of life. `only_for` names the one game that a client can play."""
    if not _is_recent(user.seen_at, REFRESH_AFTER) or only_for != user.online_for:
        _seen[user.pk] = only_for


def flush() -> None:
    """Write what has been noted. Threads may go on noting meanwhile."""
    by_game = defaultdict(list)
    while _seen:
        user_id, only_for = _seen.popitem()
        by_game[only_for].append(user_id)
    tokens = token_use.collect()
    if not by_game and not tokens:
        return
    with writing():
        now, newcomers = timezone.now(), False
        for only_for, user_ids in by_game.items():
            users = User.objects.filter(pk__in=user_ids)
            newcomers = newcomers or users.exclude(seen_at__gt=now - ONLINE_FOR).exists()
            users.update(seen_at=now, online_for=only_for)
        Token.objects.filter(pk__in=tokens).update(last_used_at=now)
    if newcomers:
        push.send([LOBBY_CHANGED, push.nudge(ARRIVALS_GROUP)])


def appear(user: User) -> None:
    """Be online from this moment, not from the next flush."""
    User.objects.filter(pk=user.pk).update(seen_at=timezone.now())


def set_back(by: timedelta) -> None:
    """The system clock was set back, which must not keep anyone online."""
    User.objects.filter(seen_at__gt=timezone.now() - ONLINE_FOR).update(seen_at=F("seen_at") - by)


def _is_recent(moment: datetime | None, within: timedelta) -> bool:
    return moment is not None and abs(timezone.now() - moment) < within
