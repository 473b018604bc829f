from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponseBase
from django.utils.translation import gettext_lazy

from club.desk.exports import export_action
from club.desk.game_admin import GameAdmin
from club.games.models import Game
from club.games.selectors import in_batches

from .models import HostedChess
from .pgn.export import pgn_response

admin.site.register(HostedChess, GameAdmin)


@export_action(gettext_lazy("Export the chess games as PGN"), only_for=HostedChess)
def export_pgn(_: GameAdmin, request: HttpRequest, games: QuerySet[Game]) -> HttpResponseBase:
    return pgn_response(request, in_batches(games.filter(kind=HostedChess.slug)), "games")
