from base64 import b64decode, b64encode
from typing import Any
from urllib.parse import urlencode

import segno
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop
from django.views.decorators.http import require_POST

from club.accounts import audit
from club.accounts.authentication import caller
from club.accounts.models import Club
from club.base.refusals import Invalid
from club.base.text_files import ENCODINGS, read_file
from club.classes import enrolment
from club.classes.lists.class_list import read_class_list
from club.classes.slips import slips_page
from club.games.services.rulings import pause_clocks
from club.jobs.kinds import all_kinds
from club.jobs.models import Job
from club.live.feeds.pages import live_regions
from club.server import lanes
from club.server.addresses import is_loopback_url, site_of
from club.server.serving import served

from .feeds import Arrived
from .jobs import REBUILD, VERIFY


@served(lanes.PAGES)
@require_POST
def pause(request: HttpRequest) -> HttpResponse:
    pause_clocks(caller(request), "pause" in request.POST)
    return redirect("admin:index")


@served(lanes.ENROLMENT, method="POST")
def enrol(request: HttpRequest) -> HttpResponse:
    """A file or pasted text gives a preview, which carries the text on to the confirmation."""
    context: dict[str, Any] = {
        **admin.site.each_context(request),
        "title": _("Enrol a class"),
        "encodings": ENCODINGS,
    }
    if request.method == "POST":
        try:
            text = context["text"] = _class_list_text(request, context)
            pupils = context["pupils"] = read_class_list(text)
            if "confirm" in request.POST:
                slips = enrolment.enrol(pupils)
                deed = gettext_noop("Enrolled a list of %(count)d.")
                audit.log(caller(request), Club.get(), deed, count=len(slips))
                return slips_page(request, slips)
            context["problems"] = enrolment.problems(pupils)
        except Invalid as refusal:
            context["problems"] = refusal.extra["fields"].get("file", [refusal.detail])
    return render(request, "admin/desk/enrol.html", context)


def _class_list_text(request: HttpRequest, context: dict[str, Any]) -> str:
    """A file's bytes go back with the page, so that it can be read again in another encoding."""
    if upload := request.FILES.get("file"):
        data = upload.read()
    elif "bytes" in request.POST:
        try:
            data = b64decode(request.POST["bytes"])
        except ValueError:
            raise Invalid.field("file", _("Choose the file again.")) from None
    else:
        return read_file(request.POST.get("text", "").encode(), "CSV", "utf-8").text
    chosen = request.POST.get("encoding", "")
    context |= {"bytes": b64encode(data).decode(), "chosen": chosen}
    file = context["file"] = read_file(data, "CSV", chosen)
    return file.text


def job_page(request: HttpRequest, key: str) -> HttpResponse:
    """How far a check has come, and then what it found."""
    checks = Job.objects.filter(kind__in=[VERIFY.name, REBUILD.name])
    job = get_object_or_404(checks, key=key)
    context = {
        **admin.site.each_context(request),
        "title": all_kinds()[job.kind].title,
        "job": job,
        "is_rebuild": job.kind == REBUILD.name,
    }
    response = render(request, "admin/desk/job.html", context)
    if not job.outcome:
        response["Refresh"] = "1"
    return response


def join_page(request: HttpRequest) -> HttpResponse:
    context = {
        "address": site_of(request),
        "only_here": is_loopback_url(site_of(request)),
        "club": Club.get(),
        "live": live_regions(request, Arrived),
    }
    return render(request, "desk/join.html", context)


def join_code(request: HttpRequest) -> HttpResponse:
    club, link = Club.get(), site_of(request)
    if club.sign_up == Club.SignUp.CODE:
        link += f"{reverse('signup')}?{urlencode({'code': club.invitation_code})}"
    response = HttpResponse(content_type="image/svg+xml")
    segno.make_qr(link).save(response, kind="svg", light="white", omitsize=True)  # type: ignore[arg-type]
    return response
