from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.authentication import caller
from club.accounts.models import User

from .. import gate
from ..models import Channel, Game


class GameCall(APIView):
    request: Request

    @property
    def user(self) -> User:
        return caller(self.request)

    @property
    def channel(self) -> Channel:
        return Channel.API if self.request.auth else Channel.PAGE

    def show(self, game: Game, status: int = 200) -> Response:
        return Response(gate.view_for(game, self.user), status)
