from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from rest_framework.fields import BooleanField

from club.accounts.authentication import caller
from club.accounts.models import User
from club.api.error_pages import refuse
from club.api.inputs import validate
from club.base.refusals import Refusal

from .. import selectors
from ..api.inputs import SearchQuery
from ..imports import ImportsQuery, page_of_imports, search_imports
from ..registry import game_types

PAGE = 20


def history(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    chosen = {name: value for name, value in request.GET.dict().items() if value}
    try:
        if chosen.get("imported", "").lower() in BooleanField.TRUE_VALUES:
            return _imports(request, validate(ImportsQuery, {**chosen, "limit": PAGE}))
        query = validate(SearchQuery, {"player": user.username, **chosen, "limit": PAGE})
        games, last = selectors.page_of_games(user, **query)
    except Refusal as refusal:
        return refuse(request, refusal, _("That search did not work"))
    context = {
        "games": selectors.captioned(games),
        "subject": User.objects.named(query["player"]),
        "last": last,
        "query": query,
        "game_types": game_types(),
    }
    return render(request, "games/history.html", context)


def _imports(request: HttpRequest, query: dict[str, Any]) -> HttpResponse:
    user = caller(request)
    games, last = page_of_imports(user, **query)
    context = {
        "games": selectors.captioned(games),
        "counted_at": timezone.now(),
        "found": search_imports(user, query["search"]).count(),
        "last": last,
        "query": {**query, "imported": True},
        "game_types": game_types(),
    }
    response = render(request, "games/imports.html", context)
    # Back must not bring deleted games into view.
    add_never_cache_headers(response)
    return response
