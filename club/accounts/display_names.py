"""What someone may call themselves. Nobody may pass for someone else."""

from collections.abc import Iterator

from django.conf import settings
from django.db.models import Q
from django.utils import translation
from django.utils.translation import gettext as _

from club.base.refusals import Invalid

from .avatars import ROBOTS
from .models import User
from .names import RESERVED, is_name_letter, look_of

PUNCTUATION = " .-'’·・"


def looks_in_use() -> set[str]:
    named = User.objects.filter(is_guest=False).exclude(display_look="")
    return set(named.values_list("display_look", flat=True))


def objection(user: User, name: str) -> str:
    """Why the user cannot bear this display name, if they cannot. They need not be saved yet."""
    look = look_of(name)
    if not all(is_name_letter(each) or each in PUNCTUATION for each in name):
        return _("A name may have letters, digits, spaces, and . - _ or an apostrophe.")
    if not any(each.isalnum() for each in look):
        return _("A name needs at least one letter or digit.")
    if look in _reserved_looks() or look.startswith(look_of("removed")):
        return _confusing(name)
    if _is_anothers(user, look) or look in map(look_of, _full_names_known_to(user)):
        return _too_alike()
    return ""


def require_fit(user: User, name: str, field: str) -> None:
    if detail := objection(user, name):
        raise Invalid.field(field, detail)


def require_distinct(user: User, login: str, field: str) -> None:
    if look_of(login) in _reserved_looks() and not user.is_organiser:
        raise Invalid.field(field, _confusing(login))
    if _is_anothers(user, look_of(login)):
        raise Invalid.field(field, _too_alike())


def _confusing(name: str) -> str:
    return _("The name %(name)s would confuse other players. Choose another.") % {"name": name}


def _too_alike() -> str:
    return _("Someone here has that name, or one very like it. Add a surname or an initial.")


def _is_anothers(user: User, look: str) -> bool:
    """Guests are marked as such, so their names bar nobody."""
    others = User.objects.filter(is_guest=False, is_removed=False).exclude(pk=user.pk or 0)
    names = others.values_list("username", "display_look")
    return bool(look) and any(look in (look_of(login), shown) for login, shown in names)


def _full_names_known_to(user: User) -> Iterator[str]:
    """Their classmates' and teachers'. Refusing any other would tell them who is in the club."""
    if user.pk is None:
        return
    classes = user.classes.all()
    known = User.objects.filter(Q(classes__in=classes) | Q(classes_taught__in=classes))
    # A namesake has as much right to it.
    yield from known.exclude(full_name=user.full_name).values_list("full_name", flat=True)


def _reserved_looks() -> set[str]:
    """What pages call those who have no name of their own, in every language."""
    words = {*RESERVED, *ROBOTS}
    for code, _name in settings.LANGUAGES:
        with translation.override(code):
            words |= {
                _("Computer"),
                _("Anyone"),
                _("Open seat"),
                _("Organiser"),
                _("A former guest"),
            }
    return set(map(look_of, words))
