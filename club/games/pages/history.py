from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from club.accounts.authentication import caller
from club.accounts.models import User
from club.api.error_pages import refuse
from club.api.inputs import validate
from club.base.refusals import Refusal

from .. import selectors
from ..api.inputs import SearchQuery
from ..registry import game_types

PAGE = 20


def history(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    chosen = {name: value for name, value in request.GET.dict().items() if value}
    try:
        query = validate(SearchQuery, {"player": user.username, **chosen, "limit": PAGE})
        games, last = selectors.page_of_games(user, **query)
    except Refusal as refusal:
        return refuse(request, refusal, _("That search did not work"))
    context = {
        "games": games,
        "subject": User.objects.named(query["player"]),
        "last": last,
        "query": query,
        "game_types": game_types(),
    }
    return render(request, "games/history.html", context)
