"""Naming a player for whoever reads the page: by their `sight`, or else as everyone does."""

from typing import Any

from django.template import Context, Library

from ..full_names import NO_SIGHT, Sight, with_login
from ..models import User

register = Library()


def _sight(context: Context) -> Sight:
    sight: Sight | None = context.get("sight")
    return NO_SIGHT if sight is None else sight


def _account(player: Any) -> User | None:
    """A player is an account, or something that may have one, such as a seat."""
    return player if isinstance(player, User) else getattr(player, "user", None)


@register.simple_tag(takes_context=True)
def full_name(context: Context, player: Any) -> str:
    account = _account(player)
    return _sight(context).full_name(account) if account and account.full_name else ""


@register.simple_tag(takes_context=True)
def known_as(context: Context, player: Any) -> str:
    return full_name(context, player) or getattr(player, "shown_name", None) or str(player)


@register.simple_tag(takes_context=True)
def full_name_and_login(context: Context, player: Any) -> str:
    account = _account(player)
    if account and account.display_name and not full_name(context, account):
        return with_login(account.display_name, account)
    return _sight(context).label(account) or str(player)


@register.inclusion_tag("parts/face.html")
def face(player: Any) -> dict[str, str]:
    return {"path": f"club/faces/{player.face}.svg" if player.face else ""}
