"""The page of sign-in slips, which is the only place that shows new passwords."""

from collections.abc import Sequence

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import ngettext

from club.accounts.models import User
from club.base.phrases import and_list
from club.server.addresses import site_of

from .enrolment import Slip
from .models import SchoolClass

CODE_HELP = "A browser that opens `/slip/#CODE` is logged in. Null for teachers and organisers."


def secrets_of(slip: Slip | None) -> dict[str, str | None]:
    """As the API gives them."""
    return {"password": slip.password if slip else None, "code": (slip and slip.code) or None}


def slips_page(
    request: HttpRequest,
    slips: Sequence[Slip],
    disabled: Sequence[User] = (),
    *,
    classes: Sequence[SchoolClass] = (),
) -> HttpResponse:
    """The page leads back to `classes`, or without any to the desk."""
    context = {
        "slips": slips,
        "address": site_of(request),
        "left_out": left_out(disabled),
        "classes": classes,
    }
    return render(request, "desk/slips.html", context)


def left_out(disabled: Sequence[User]) -> str:
    detail = ngettext(
        "No new password for %(names)s: the account is disabled.",
        "No new passwords for %(names)s: the accounts are disabled.",
        len(disabled),
    )
    return detail % {"names": and_list(disabled)} if disabled else ""
