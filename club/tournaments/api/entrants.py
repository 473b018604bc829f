from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from club.api.inputs import validate
from club.api.schema import documented
from club.server import lanes
from club.server.serving import served

from ..services import absences, entries, guests
from .base import CONFLICT, ONE, TournamentCall
from .inputs import PlayersInput, RenameInput, SitOutInput


class Join(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "enter", "Enter yourself, your bots, or as an organiser anyone", ONE, sends=PlayersInput
    )
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        players = validate(PlayersInput, request.data)["players"]
        return self.show_once_paired(entries.enter(tournament_id, self.user, players))


class Withdraw(TournamentCall):
    @served(lanes.PAGES)
    @documented("withdraw", "Withdraw, and lose any game in play", ONE, sends=PlayersInput)
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        players = validate(PlayersInput, request.data)["players"]
        return self.show_once_paired(absences.withdraw(tournament_id, self.user, players))


class Pause(TournamentCall):
    @served(lanes.PAGES)
    @documented("pause_in_arena", "Be left unpaired until you join again", ONE, sends=PlayersInput)
    def post(self, request: Request, tournament_id: str) -> Response:
        players = validate(PlayersInput, request.data)["players"]
        return self.show(absences.pause(tournament_id, self.user, players))


class SitOut(TournamentCall):
    @served(lanes.PAGES)
    @documented(
        "sit_out", "Leave players out of a Swiss's next round", ONE | CONFLICT, sends=SitOutInput
    )
    def post(self, request: Request, tournament_id: str) -> HttpResponse:
        given = validate(SitOutInput, request.data)
        marked = absences.sit_out(tournament_id, self.user, given["players"], given["mark"] or "")
        return self.show_once_paired(marked)


class RenameGuest(TournamentCall):
    @served(lanes.PAGES)
    @documented("rename_guest", "Correct a guest's name", ONE, sends=RenameInput)
    def post(self, request: Request, tournament_id: str) -> Response:
        given = validate(RenameInput, request.data)
        return self.show(guests.rename(tournament_id, self.user, **given))
