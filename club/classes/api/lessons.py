"""Running a lesson."""

from rest_framework.request import Request
from rest_framework.response import Response

from club.api.schema import answer, documented
from club.games import damage, gate
from club.games.api.outputs import GamePage
from club.server import lanes
from club.server.serving import served

from ..services import lessons, pairing
from ..services.locking import require_current
from ..wall import games_on_wall
from . import outputs
from .base import A_CLASS, ClassCall
from .inputs import CallOffInput, PairEveryoneInput, PauseInput, SwitchesInput


class Switches(ClassCall):
    @served(lanes.PAGES)
    @documented("switch_off", "Switch chat or games off for a while", A_CLASS, sends=SwitchesInput)
    def post(self, request: Request, class_id: str) -> Response:
        lessons.switch_off(class_id, self.user, **self.sent(SwitchesInput))
        return self.show()


class Pause(ClassCall):
    @served(lanes.PAGES)
    @documented("pause_class", "Pause or resume a class's clocks", A_CLASS, sends=PauseInput)
    def post(self, request: Request, class_id: str) -> Response:
        lessons.pause(class_id, self.user, **self.sent(PauseInput))
        return self.show()


class Pair(ClassCall):
    @served(lanes.PAGES)
    @documented(
        "pair_everyone",
        "Start games for the pupils who are here and free",
        {201: answer(outputs.PairedClass)},
        sends=PairEveryoneInput,
    )
    def post(self, request: Request, class_id: str) -> Response:
        done = pairing.pair_everyone(class_id, self.user, **self.sent(PairEveryoneInput))
        return Response(outputs.paired(done), 201)


class CallOff(ClassCall):
    @served(lanes.PAGES)
    @documented(
        "call_off_paired",
        "Call off the paired games that are in play",
        {200: answer(outputs.CalledOff)},
        sends=CallOffInput,
    )
    def post(self, request: Request, class_id: str) -> Response:
        only = self.sent(CallOffInput).get("games")
        return Response({"called_off": pairing.call_off(class_id, self.user, only)})


class WallGames(ClassCall):
    @served(lanes.PAGES)
    @documented("class_wall", "The games on a class's wall", {200: answer(GamePage)})
    def get(self, request: Request, class_id: str) -> Response:
        """Each is a spectator's view, even where the caller has a seat."""
        require_current(self.school_class)
        views = damage.each(games_on_wall(self.school_class), lambda game: gate.view(game, None))
        return Response({"results": list(views), "next": None})
