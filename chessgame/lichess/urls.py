from typing import Any

from django.urls import path, re_path

from club.games.services.offers import DRAW, TAKEBACK

from . import accounts, challenges, exports, play
from .event_stream import EventStream
from .game_stream import GameStream
from .seek_stream import SeekStream

GAME = r"^api/(?P<family>bot|board)/game/(?P<game_id>[^/]+)"
YES_OR_NO = r"(?P<argument>yes|no|[Tt]rue|[Ff]alse|1|0)"

urlpatterns = [
    path("api/token/test", accounts.TokenTest.as_view()),
    path("api/account", accounts.Account.as_view()),
    path("api/account/playing", accounts.Playing.as_view()),
    path("api/bot/account/upgrade", accounts.Upgrade.as_view()),
    path("api/bot/online", accounts.OnlineBots.as_view()),
    path("api/users/status", accounts.Statuses.as_view()),
    path("api/user/<name>", accounts.Profile.as_view()),
    path("api/challenge", challenges.Challenges.as_view()),
    path("api/challenge/<name>", challenges.Create.as_view()),
    path("api/challenge/<game_id>/accept", challenges.Accept.as_view()),
    path("api/challenge/<game_id>/decline", challenges.Decline.as_view()),
    path("api/challenge/<game_id>/cancel", challenges.Cancel.as_view()),
    re_path(rf"{GAME}/move/(?P<argument>[^/]+)$", play.Move.as_view()),
    re_path(rf"{GAME}/abort$", play.Abort.as_view()),
    re_path(rf"{GAME}/resign$", play.Resign.as_view()),
    re_path(rf"{GAME}/chat$", play.Chat.as_view()),
    re_path(rf"{GAME}/draw/{YES_OR_NO}$", play.Offer.as_view(type=DRAW)),
    re_path(rf"{GAME}/takeback/{YES_OR_NO}$", play.Offer.as_view(type=TAKEBACK)),
    path("game/export/<game_id>", exports.OneGame.as_view()),
    path("api/games/user/<name>", exports.GamesOfPlayer.as_view()),
    path("api/games/export/_ids", exports.GamesByIds.as_view()),
]

_streams: dict[str, Any] = {
    r"^api/stream/event\Z": EventStream,
    r"^api/(?P<family>bot|board)/game/stream/(?P<game_id>[A-Za-z0-9]{8})\Z": GameStream,
    r"^api/board/seek\Z": SeekStream,
}
streams = [re_path(pattern, stream.as_asgi()) for pattern, stream in _streams.items()]
