from urllib.parse import urlencode

import segno
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_POST

from club.accounts.authentication import caller
from club.accounts.models import Club
from club.games.services.rulings import pause_clocks
from club.jobs.kinds import all_kinds
from club.jobs.models import Job
from club.live.feeds.pages import live_regions
from club.server import lanes
from club.server.addresses import is_loopback_url, site_of
from club.server.serving import served

from . import first_steps
from .feeds import Arrived
from .jobs import REBUILD, VERIFY


@served(lanes.PAGES)
@require_POST
def pause(request: HttpRequest) -> HttpResponse:
    pause_clocks(caller(request), "pause" in request.POST)
    return redirect("admin:index")


@served(lanes.PAGES)
@require_POST
def put_away_first_steps(request: HttpRequest) -> HttpResponse:
    first_steps.put_away(caller(request))
    return redirect("home" if request.POST.get("from") == reverse("home") else "admin:index")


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
