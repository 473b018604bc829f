"""Errors that no view handled: JSON for the API, a page for people."""

import sys

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import DisallowedHost
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt

from club.api.errors import as_refusal
from club.base.refusals import Forbidden, Invalid, NotFound, Refusal, ServerError


def refuse(request: HttpRequest, refusal: Refusal, title: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse(
            refusal.as_json_for(request.path), status=refusal.status, headers=refusal.headers
        )
    # Rendered without the request: the session or the database may be what failed.
    page = render_to_string("error.html", {"title": title, "detail": refusal.detail})
    return HttpResponse(page, status=refusal.status, headers=refusal.headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    detail = _("The request could not be read.")
    if isinstance(exception, DisallowedHost):
        detail = _("Parlour does not answer to this name. Its organiser can set PARLOUR_URL to it.")
    return refuse(request, Invalid(detail), _("That did not work"))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, Forbidden(_("Your account may not do this.")), _("Not allowed"))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    detail = _("The form has expired, or cookies are off. Go back, reload the page and try again.")
    return refuse(request, Forbidden(detail), _("Please try again"))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(
        request, NotFound(_("Nothing is at this address. Check the link.")), _("Not found")
    )


@csrf_exempt
@login_not_required
def no_such_call(request: HttpRequest) -> HttpResponse:
    if request.path.endswith("/"):
        detail = _("The API has no such call. Leave out the trailing slash.")
    else:
        detail = _("The API has no such call. Check the path.")
    return refuse(request, NotFound(detail), _("Not found"))


def server_error(request: HttpRequest) -> HttpResponse:
    if isinstance(error := sys.exception(), Exception) and (refusal := as_refusal(error)):
        return refuse(request, refusal, _("Please try again"))
    detail = _("Something went wrong in the server. Its log has the details.")
    return refuse(request, ServerError(detail), _("Something went wrong"))
