from rest_framework.response import Response

from club.accounts.calls import AccountCall

from .. import gate
from ..models import Channel, Game


class GameCall(AccountCall):
    @property
    def channel(self) -> Channel:
        return Channel.API if self.request.auth else Channel.PAGE

    def show(self, game: Game, status: int = 200) -> Response:
        return Response(gate.view_for(game, self.user), status)
