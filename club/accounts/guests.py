"""A guest reaches only the views that say so, and of games only their own."""

from collections.abc import Mapping
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from club.api.error_pages import refuse
from club.base.refusals import Forbidden

from . import permissions
from .models import User

V = TypeVar("V")


def open_to_guests(view: V) -> V:
    """For a view function or class."""
    view.open_to_guests = True  # type: ignore[attr-defined]
    return view


def turn_away(request: HttpRequest, view: Any, arguments: Mapping[str, Any]) -> HttpResponse | None:
    user = request.user
    if not (isinstance(user, User) and user.is_guest):
        return None
    # The API's views need no login in Django's eyes, as they check it themselves.
    call = getattr(view, "cls", None)
    if call is None and not getattr(view, "login_required", True):
        return None
    if getattr(call or view, "open_to_guests", False) and (
        "game_id" not in arguments or permissions.may_open_game(user, arguments["game_id"])
    ):
        return None
    detail = _("A guest sees only their own table. Create an account to see the rest.")
    return refuse(request, Forbidden(detail), _("Not allowed"))
