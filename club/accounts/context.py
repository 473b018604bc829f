"""What any page may ask about its reader. Nothing is looked up until a template does ask."""

from typing import Any

from django.http import HttpRequest
from django.utils.functional import SimpleLazyObject

from . import permissions
from .full_names import NO_SIGHT, sight_of
from .models import Club, User


def reader(request: HttpRequest) -> dict[str, Any]:
    user = getattr(request, "user", None)
    return {
        "club": SimpleLazyObject(Club.get),
        "sight": SimpleLazyObject(lambda: sight_of(user) if isinstance(user, User) else NO_SIGHT),
        "may_teach": SimpleLazyObject(
            lambda: isinstance(user, User) and permissions.may_teach(user)
        ),
    }
