"""Who is online. It is kept in the database, so that every server process agrees."""

from collections.abc import Collection
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from club.server import push
from club.server.transactions import writing

from .models import User

LOBBY_GROUP = "lobby"
LOBBY_CHANGED: push.Push = (LOBBY_GROUP, {"type": "lobby.changed"})
# Long enough to span a bot's longest wait, and several of a socket's heartbeats.
ONLINE_FOR = timedelta(seconds=45)
REFRESH_AFTER = timedelta(seconds=10)


def online_users() -> QuerySet[User]:
    return User.objects.filter(is_active=True, seen_at__gt=timezone.now() - ONLINE_FOR)


def arrive(user: User) -> None:
    """Note a sign of life, unless there was one just now."""
    absence = timezone.now() - user.seen_at if user.seen_at else timedelta.max
    if absence > REFRESH_AFTER:
        stay([user.pk])
    if absence > ONLINE_FOR:
        push.send([LOBBY_CHANGED])


def stay(user_ids: Collection[int]) -> None:
    with writing():
        User.objects.filter(pk__in=user_ids).update(seen_at=timezone.now())
