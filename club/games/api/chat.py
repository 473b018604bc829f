from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts import permissions
from club.accounts.guests import open_to_guests
from club.api.inputs import validate
from club.api.schema import answer, documented

from .. import gate, switches
from ..selectors import find_game
from ..services import chat
from . import outputs
from .base import GameCall
from .inputs import AfterQuery, ChatInput

LATEST_LINES = 200


@open_to_guests
class Chat(GameCall):
    @documented(
        "read_chat", "Read your room's chat", {200: answer(outputs.Chat)}, query=[AfterQuery]
    )
    def get(self, request: Request, game_id: str) -> Response:
        after, game = validate(AfterQuery, request.query_params)["after"], find_game(game_id)
        room = permissions.chat_room(self.user, game)
        enabled = not switches.why_no_chat(self.user, game)
        lines = game.chat.filter(room=room, pk__gt=after).select_related("author").reverse()
        results = [gate.chat_line(line) for line in lines[: LATEST_LINES if enabled else 0]]
        return Response({"enabled": enabled, "room": room, "results": results[::-1]})

    @documented("say", "Say something in your room", {201: answer(outputs.Line)}, sends=ChatInput)
    def post(self, request: Request, game_id: str) -> Response:
        text = validate(ChatInput, request.data)["text"]
        return Response(gate.chat_line(chat.say(game_id, self.user, text)), 201)
