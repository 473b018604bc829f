"""What a person does with their bots and tokens."""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.accounts import permissions
from club.accounts import services as accounts
from club.accounts.models import Token, User
from club.base.refusals import Invalid, NotFound
from club.base.transactions import writing

MOST_BOTS = 20
MOST_TOKENS = 20


def create_bot(owner: User, name: str) -> tuple[User, str]:
    """A new bot, and its first token."""
    with writing():
        if owner.is_bot or owner.bots.count() >= MOST_BOTS:
            detail = ngettext(
                "A person can own up to %(count)s bot.",
                "A person can own up to %(count)s bots.",
                MOST_BOTS,
            )
            raise Invalid(detail % {"count": MOST_BOTS})
        bot = accounts.new_user(name, bot=True)
        bot.owner = owner
        return accounts.register(bot), accounts.issue_token(bot)


def create_token(owner: User, name: str, label: str) -> tuple[User, str]:
    with writing():
        account = _own(owner, name)
        if Token.objects.filter(user=account).count() >= MOST_TOKENS:
            detail = ngettext(
                "%(name)s has %(count)s token. Revoke one first.",
                "%(name)s has %(count)s tokens. Revoke one first.",
                MOST_TOKENS,
            )
            raise Invalid(detail % {"name": account, "count": MOST_TOKENS})
        return account, accounts.issue_token(account, label)


def revoke_token(owner: User, key: str) -> None:
    with writing():
        Token.objects.filter(user__in=permissions.own_accounts(owner), token_key=key).delete()


def choose_challengers(owner: User, name: str, challengers: str) -> None:
    with writing():
        bot = _own(owner, name)
        if not bot.is_bot:
            raise Invalid(_("Only a bot has a choice of challengers."))
        bot.challengers = challengers
        bot.save(update_fields=["challengers"])


def _own(owner: User, name: str) -> User:
    account = permissions.own_accounts(owner).filter(username=name).first()
    if account is None:
        raise NotFound(_("You have no bot called %(name)s.") % {"name": name})
    return account
