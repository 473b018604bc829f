"""Telling an account's open sockets to check that they are still allowed."""

from typing import Any

from django.db import transaction

from club.server import push

from . import lockout
from .models import User


def access_group(user_id: int) -> str:
    return f"access.{user_id}"


def recheck(user_id: int) -> None:
    transaction.on_commit(lambda: push.send([(access_group(user_id), {"type": "access.changed"})]))


def on_logout(request: Any, user: User | None, **kwargs: Any) -> None:
    if user is not None:
        # The signal comes before Django ends the session, and the sockets must find it gone.
        request.session.flush()
        recheck(user.pk)


def on_user_change(
    instance: User, created: bool = False, update_fields: Any = None, **kwargs: Any
) -> None:
    if not created and update_fields != {"last_login"}:
        # A new password from the organiser ends a lock-out.
        lockout.forget(instance.folded_name)
        for user_id in (
            instance.pk,
            *User.objects.filter(owner=instance.pk).values_list("pk", flat=True),
        ):
            recheck(user_id)


def on_token_delete(instance: Any, **kwargs: Any) -> None:
    recheck(instance.user_id)
