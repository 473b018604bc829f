"""The QR code on a slip, which logs its pupil in until they get a new password."""

import secrets

from . import permissions
from .hashing import digest
from .models import SlipCode, User


def issue(user: User) -> str:
    """In the transaction that stores their new password. Empty for those who may not have one."""
    if not permissions.may_use_slip_code(user):
        return ""
    code = secrets.token_urlsafe(16)
    fields = {"digest": digest(code), "password_stamp": digest(user.password)}
    SlipCode.objects.update_or_create(user=user, defaults=fields)
    return code


def holder_of(code: str) -> User | None:
    slip = SlipCode.objects.filter(digest=digest(code)).select_related("user").first()
    if slip is None or slip.password_stamp != digest(slip.user.password):
        return None
    return slip.user if permissions.may_use_slip_code(slip.user) else None
