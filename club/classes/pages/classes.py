"""The list of classes, and one class's page with its report."""

from datetime import date, timedelta
from typing import Any

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache

from club.accounts import permissions
from club.accounts.authentication import caller
from club.accounts.models import Club
from club.api.inputs import validate
from club.base.refusals import Invalid
from club.base.spreadsheets import csv_response
from club.games import switches
from club.games.registry import game_types
from club.live.feeds.pages import live_regions
from club.server import lanes
from club.server.serving import served

from .. import report, selectors
from ..api.inputs import PeriodQuery
from ..feeds import Classroom
from ..models import SchoolClass
from ..services.founding import create_class
from .base import faults_of, of_class


@served(lanes.PAGES)
@never_cache
def class_list(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    classes = selectors.overview(user)
    context: dict[str, Any] = {
        "current": [each for each in classes if not each.is_archived],
        "archived": [each for each in classes if each.is_archived],
        "switches": switches.titles(),
        "may_run_club": permissions.may_run_club(user),
    }
    if request.method == "POST":
        context["name"] = request.POST.get("name", "")
        try:
            return redirect(create_class(user, context["name"]))
        except Invalid as refusal:
            context["problem"] = refusal.detail
    return render(request, "classes/list.html", context)


@of_class
def class_page(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    context: dict[str, Any] = {
        "school_class": school_class,
        "game_types": game_types(),
        "switches": switches.titles(),
        "periods": _periods(school_class),
        "may_staff": permissions.may_staff_class(caller(request), school_class),
    }
    try:
        context["period"] = period = _period(request)
        context["lines"] = report.lines(school_class, **period)
    except Invalid as refusal:
        context["problem"] = faults_of(refusal)
    if not school_class.is_archived:
        context["live"] = live_regions(request, Classroom, school_class.id)
    return render(request, "classes/class.html", context)


@of_class
def report_csv(request: HttpRequest, school_class: SchoolClass) -> HttpResponseBase:
    lines = report.lines(school_class, **_period(request))
    return csv_response(report.csv_rows(lines), school_class.name)


def _period(request: HttpRequest) -> dict[str, date]:
    return validate(PeriodQuery, {name: day for name, day in request.GET.dict().items() if day})


def _periods(school_class: SchoolClass) -> dict[str, date | None]:
    """The usual choices, each with its first day."""
    if school_class.is_archived:
        return {}
    today = Club.get().today()
    return {
        _("Today"): today,
        _("7 days"): today - timedelta(days=6),
        _("30 days"): today - timedelta(days=29),
        _("All time"): None,
    }
