from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _

from club.accounts.authentication import caller
from club.accounts.models import User
from club.base.charts import LineChart, line_chart
from club.games.registry import game_types
from club.games.selectors import page_of_games

from . import selectors
from .models import START, RatingStep


def leaderboards(request: HttpRequest) -> HttpResponse:
    kinds = {_("%(game)s: people"): User.Kind.HUMAN, _("%(game)s: bots"): User.Kind.BOT}
    boards = [
        [
            (title % {"game": game.title}, selectors.leaderboard(game.slug, kind))
            for title, kind in kinds.items()
        ]
        for game in game_types()
    ]
    return render(request, "ratings/leaderboards.html", {"boards": boards})


def profile(request: HttpRequest, name: str) -> HttpResponse:
    player = User.objects.named(name)
    if player is None or player.is_removed or player.is_guest:
        raise Http404
    games, more = page_of_games(caller(request), limit=10, player=player.username)
    careers = [(career, _chart(career.steps)) for career in selectors.careers(player)]
    context = {"player": player, "careers": careers, "games": games, "more": more}
    return render(request, "ratings/profile.html", context)


def _chart(steps: list[RatingStep]) -> LineChart | None:
    if not steps:
        return None
    return line_chart([START] * (steps[0].games == 1) + [step.shown for step in steps])
