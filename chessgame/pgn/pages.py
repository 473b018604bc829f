from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller
from club.base.text_files import ENCODINGS
from club.server import lanes
from club.server.serving import served

from . import reports

MOST_LISTED = 100


@served(lanes.BULK)
@never_cache
def import_page(request: HttpRequest) -> HttpResponse:
    """The form, and the latest report, which therefore outlasts Back and a reload."""
    context = {**reports.latest(caller(request)), "encodings": ENCODINGS, "most": MOST_LISTED}
    if report := context["report"]:
        deleted = set(report["deleted"])
        context["new"] = len(report["games"]) - report["known"]
        context["games"] = [game for game in report["games"] if game["id"] not in deleted]
    return render(request, "chessgame/import.html", context)
