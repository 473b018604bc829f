from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from ..registry import game_types


@login_not_required
def help_page(request: HttpRequest) -> HttpResponse:
    return render(request, "games/help.html", {"game_types": game_types()})
