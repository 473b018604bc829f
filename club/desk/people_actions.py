"""The actions on the list of users."""

from typing import Any

from django.contrib import admin, messages
from django.contrib.admin import actions
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from club.accounts import audit, permissions
from club.accounts.authentication import caller
from club.accounts.models import User
from club.classes import enrolment
from club.classes.services.passwords import GAVE_PASSWORD, with_fresh_slips
from club.classes.slips import left_out, slips_page

from . import people, removal
from .selections import named, second_step


@admin.action(description=gettext_lazy("Give new passwords, and print slips"))
def give_new_passwords(
    model_admin: Any, request: HttpRequest, users: QuerySet[User]
) -> HttpResponse | None:
    organiser = caller(request)
    others = people.managed(organiser, users)
    # After Back the rows are still ticked, and Go looks like the way to the slips.
    if "again" not in request.POST and (fresh := with_fresh_slips(others)):
        page, title = "admin/desk/passwords_again.html", _("New passwords again?")
        return second_step(model_admin, request, page, title=title, **named(fresh))
    if _includes_caller(request, users):
        messages.warning(request, _("Left out your own account: use Change password for that."))
    if bots := list(others.filter(kind=User.Kind.BOT)):
        detail = _("Left out %(names)s: bots have tokens, not passwords.")
        messages.warning(request, detail % named(bots))
    humans = others.filter(kind=User.Kind.HUMAN)
    disabled = list(humans.exclude(permissions.enabled()))
    slips = enrolment.reset_passwords(humans.filter(permissions.enabled()))
    for slip in slips:
        audit.log(organiser, slip.user, GAVE_PASSWORD)
    if slips:
        return slips_page(request, slips, disabled)
    if disabled:
        messages.warning(request, left_out(disabled))
    messages.error(request, _("No password was changed."))
    return None


@admin.action(description=gettext_lazy("Disable the selected accounts"))
def disable(model_admin: Any, request: HttpRequest, users: QuerySet[User]) -> None:
    if _includes_caller(request, users):
        messages.warning(request, _("Left out your own account: you cannot disable it."))
    if already := list(people.managed(caller(request), users).filter(is_active=False)):
        messages.warning(request, _("Left out %(names)s: already disabled.") % named(already))
    if done := people.disable(caller(request), users):
        detail = ngettext(
            "Disabled %(count)d account: %(names)s.",
            "Disabled %(count)d accounts: %(names)s.",
            len(done),
        )
        messages.success(request, detail % named(done))
    else:
        messages.error(request, _("No account was disabled."))


@admin.action(description=gettext_lazy("Delete selected users"), permissions=["delete"])
def delete_selected(
    model_admin: Any, request: HttpRequest, users: QuerySet[User]
) -> HttpResponse | None:
    """Django's own would report and log every selected row. Only its question is used."""
    if _includes_caller(request, users):
        messages.warning(request, _("Left out your own account: you cannot delete it."))
    others = people.managed(caller(request), users)
    if others.exists() and not request.POST.get("post"):
        return actions.delete_selected(model_admin, request, users)
    if done := [name for user in others for name in removal.remove(caller(request), user)]:
        detail = ngettext(
            "Deleted %(count)d account: %(names)s.",
            "Deleted %(count)d accounts: %(names)s.",
            len(done),
        )
        messages.success(request, detail % named(done))
    else:
        messages.error(request, _("No account was deleted."))
    return None


def _includes_caller(request: HttpRequest, users: QuerySet[User]) -> bool:
    return users.filter(pk=caller(request).pk).exists()
