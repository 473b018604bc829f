"""Taking away people's means to log in. Each use case logs what it changed, and only that."""

from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import Token, User
from club.base.transactions import writing


def managed(organiser: User, users: QuerySet[User]) -> QuerySet[User]:
    return permissions.managed_accounts(organiser).filter(pk__in=users.values("pk"))


def disable(organiser: User, users: QuerySet[User]) -> list[User]:
    """Returns those that were enabled until now."""
    with writing():
        enabled = list(managed(organiser, users).filter(is_active=True).select_for_update())
        for user in enabled:
            user.is_active = False
            user.save(update_fields=["is_active"])
            audit.log(organiser, user, gettext_noop("Disabled."))
    return enabled


def revoke(organiser: User, tokens: QuerySet[Token]) -> None:
    """Logged under the account, as nothing else is left to say whose a token was."""
    permissions.require(permissions.may_run_club(organiser))
    with writing():
        for token in Token.objects.filter(pk__in=tokens.values("pk")).select_for_update():
            deed = gettext_noop("Revoked the token %(token)s")
            audit.log(organiser, token.user, deed, token=str(token))
            token.delete()
