from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

import segno
from django.contrib import admin
from django.contrib.admin.models import CHANGE, LogEntry
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from club.accounts.authentication import caller
from club.accounts.models import Club, User
from club.base.refusals import Invalid
from club.base.text_files import read_text
from club.games.services.rulings import pause_clocks
from club.live.presence import online_users
from club.server.addresses import is_loopback_url, site_of

from . import enrolment
from .class_list import read_class_list


@require_POST
def pause(request: HttpRequest) -> HttpResponse:
    paused, organiser = "pause" in request.POST, caller(request)
    pause_clocks(organiser, paused)
    _log(organiser, "Paused every clock." if paused else "Resumed every clock.")
    return redirect("admin:index")


def enrol(request: HttpRequest) -> HttpResponse:
    """A file or pasted text gives a preview, which carries the text on to the confirmation."""
    context: dict[str, Any] = {**admin.site.each_context(request), "title": "Enrol a class"}
    if request.method == "POST":
        upload = request.FILES.get("file")
        try:
            text = read_text(
                upload.read() if upload else request.POST.get("text", "").encode(), "CSV"
            )
            context["text"] = text
            pupils = context["pupils"] = read_class_list(text)
            if "confirm" in request.POST:
                slips = enrolment.enrol(pupils)
                _log(caller(request), f"Enrolled {len(slips)} people.")
                return slips_page(request, slips)
            context["problems"] = enrolment.problems(pupils)
        except Invalid as refusal:
            context["problems"] = refusal.extra["fields"].get("file", [refusal.detail])
    return render(request, "admin/desk/enrol.html", context)


def slips_page(request: HttpRequest, slips: Sequence[enrolment.Slip]) -> HttpResponse:
    return render(request, "desk/slips.html", {"slips": slips, "address": site_of(request)})


def join_page(request: HttpRequest) -> HttpResponse:
    context = {
        "address": site_of(request),
        "only_here": is_loopback_url(site_of(request)),
        "club": Club.get(),
        "arrived": online_users().filter(kind=User.Kind.HUMAN, is_organiser=False),
    }
    return render(request, "desk/join.html", context)


def join_code(request: HttpRequest) -> HttpResponse:
    club, link = Club.get(), site_of(request)
    if club.sign_up == Club.SignUp.CODE:
        link += f"{reverse('signup')}?{urlencode({'code': club.invitation_code})}"
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(link).save(response, kind="svg", light="white", omitsize=True)  # type: ignore[arg-type]
    return response


def _log(organiser: User, message: str) -> None:
    LogEntry.objects.log_actions(organiser.pk, [Club.get()], CHANGE, message)
