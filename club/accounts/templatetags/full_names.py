"""Naming a player for whoever reads the page. They go by `sight`, and without one show logins."""

from typing import Any

from django.template import Context, Library

from ..full_names import NO_SIGHT, Sight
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
def full_name_or_login(context: Context, player: Any) -> str:
    return full_name(context, player) or str(player)


@register.simple_tag(takes_context=True)
def full_name_and_login(context: Context, player: Any) -> str:
    return _sight(context).label(_account(player)) or str(player)
