import secrets
from datetime import timedelta

from django.core.exceptions import ValidationError
from django.db import IntegrityError
from django.utils import timezone
from django.utils.translation import gettext as _

from club.base.refusals import Forbidden, Invalid, NotFound, Throttled
from club.base.transactions import writing

from . import display_names, permissions
from .hashing import digest
from .models import Club, Token, User
from .names import fold, on_one_line

ACCOUNTS_AN_HOUR = 1000


def new_user(
    name: str, password: str | None = None, *, bot: bool = False, organiser: bool = False
) -> User:
    """An unsaved account. Hashing is slow, so it is done here, outside any transaction."""
    kind = User.Kind.BOT if bot else User.Kind.HUMAN
    user = User(username=User.normalize_username(name), kind=kind, is_organiser=organiser)
    user.set_password(password)
    return user


def register(user: User) -> User:
    try:
        with writing():
            user.full_clean(exclude=["folded_name", "display_look"])
            user.save()
    except ValidationError as error:
        raise Invalid.field("name", error.messages[0]) from None
    except IntegrityError:
        raise Invalid.field("name", _("That name is taken.")) from None
    return user


def sign_up(user: User, code: str) -> User:
    """Register someone who came by themselves, if the club lets them. They may be a guest."""
    club = Club.get()
    if club.sign_up == Club.SignUp.CLOSED:
        raise Forbidden(_("Sign-up is closed. Ask the organiser for an account."))
    given, wanted = (fold(text).encode() for text in (code, club.invitation_code))
    if club.sign_up == Club.SignUp.CODE and not secrets.compare_digest(given, wanted):
        raise Forbidden(_("That is not the invitation code. Ask the organiser for it."))
    # Bounded above too, or a system clock that was set back would prolong the limit.
    last_hour = (timezone.now() - timedelta(hours=1), timezone.now())
    if User.objects.filter(joined_at__range=last_hour).count() >= ACCOUNTS_AN_HOUR:
        raise Throttled(
            _("Very many accounts were made just now. Try later, or ask the organiser.")
        )
    with writing():
        Club.lock()
        return _register_newcomer(user)


def _register_newcomer(user: User) -> User:
    """A guest keeps their games. They keep their display name too, unless it has been taken."""
    was_guest, user.is_guest = user.is_guest, False
    display_names.require_distinct(user, user.username, "name")
    if was_guest:
        user.admissions.all().delete()
        if display_names.objection(user, user.display_name):
            user.display_name = ""
    elif user.display_name:
        display_names.require_fit(user, user.display_name, "name")
    return register(user)


def find_user(name: str) -> User:
    user = User.objects.named(name)
    if user is None or user.is_guest or not permissions.is_enabled(user):
        raise NotFound(_("No enabled account is called %(name)s.") % {"name": name})
    return user


def issue_token(user: User, label: str = "") -> str:
    """A new API token. Only its digest is kept, so it cannot be shown again."""
    with writing():
        token = Token.objects.create(user, label=label)[1]
    return str(token)


def issue_organiser_code() -> str | None:
    """While the club has no organiser: a code for making one, which replaces any earlier code."""
    with writing():
        club = Club.lock()
        code = None if _has_organiser() else secrets.token_urlsafe(24)
        club.organiser_code = digest(code) if code else ""
        club.save()
    return code


def is_organiser_code(code: str) -> bool:
    return secrets.compare_digest(Club.get().organiser_code, digest(code)) and not _has_organiser()


def register_first_organiser(
    user: User,
    code: str,
    sign_up: str,
    chat_enabled: bool,
    time_zone: str = "UTC",
    name: str = "",
    allows_guests: bool = False,
) -> User:
    with writing():
        club = Club.lock()
        if not is_organiser_code(code):
            raise Forbidden(_("This link has been used."))
        club.organiser_code, club.sign_up, club.chat_enabled = "", sign_up, chat_enabled
        club.time_zone, club.name, club.allows_guests = time_zone, on_one_line(name), allows_guests
        club.save()
        user.is_organiser = True
        return _register_newcomer(user)


def change_profile(user: User, **changes: str) -> User:
    """Any of `display_name`, `avatar` and `language`."""
    with writing():
        # Two people who ask for one name at once must find each other.
        Club.lock()
        if "display_name" in changes:
            changes["display_name"] = name = on_one_line(changes["display_name"])
            if name and name != user.display_name:
                display_names.require_fit(user, name, "display_name")
        for field, value in changes.items():
            setattr(user, field, value)
        user.save(update_fields=[*changes, *["display_look"] * ("display_name" in changes)])
    return user


def _has_organiser() -> bool:
    return User.objects.filter(is_organiser=True, is_active=True).exists()
