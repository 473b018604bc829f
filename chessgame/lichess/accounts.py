from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

from django.db.models import Count
from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.accounts.services import find_user
from club.base.refusals import Invalid
from club.games import damage, selectors
from club.games.models import Game, Status
from club.games.playable import Json
from club.live import presence
from club.live.passes import read_token
from club.server.addresses import site_of

from . import ratings, shapes
from .base import NDJSON, OK, LichessCall, as_line
from .scope import only_standard


def _identity(user: User) -> Json:
    return {"id": user.username.lower(), **({"title": "BOT"} if user.is_bot else {})}


def _profiles(users: Sequence[User], site: str) -> list[Json]:
    played: defaultdict[int, Counter[str]] = defaultdict(Counter)
    games = only_standard(Game.objects.filter(status=Status.FINISHED, seats__user__in=users))
    by_clock = games.order_by().values_list("seats__user", "clock_initial", "clock_increment")
    for user_id, initial, increment, count in by_clock.annotate(Count("pk")):
        played[user_id][shapes.speed_of(initial, increment)] += count
    figures = ratings.of_users(users)
    return [
        {
            **_identity(user),
            "username": user.username,
            "url": site + user.get_absolute_url(),
            "createdAt": shapes.epoch(user.joined_at),
            "seenAt": shapes.epoch(user.seen_at or user.joined_at),
            "perfs": {
                speed: {"games": played[user.pk][speed], **figures[user.pk]}
                for speed in shapes.ALL_SPEEDS
            },
        }
        for user in users
    ]


def _as_opponent(profile: Json) -> Json:
    """lichess-bot passes over a bot with no games, so in a new club no bot would ever begin."""
    perfs = {
        speed: perf | {"games": max(1, perf["games"])} for speed, perf in profile["perfs"].items()
    }
    return profile | {"perfs": perfs}


def _limit(request: Request, default: int, most: int) -> int:
    given = request.query_params.get("nb", "")
    return max(1, min(int(given), most)) if given.isdecimal() and len(given) < 9 else default


class TokenTest(LichessCall):
    authentication_classes = permission_classes = ()  # type: ignore[assignment]

    def post(self, request: Request) -> Response:
        tokens = [token.strip() for token in self.body.split(b",")[:100]]
        return Response({token.decode(errors="replace"): _scopes(token) for token in tokens})


def _scopes(token: bytes) -> Json | None:
    entry = read_token({b"authorization": b"Bearer " + token})
    if entry is None:
        return None
    scopes = f"{'bot' if entry.user.is_bot else 'board'}:play,challenge:read,challenge:write"
    return {"scopes": scopes, "userId": entry.user.username.lower(), "expires": None}


class Account(LichessCall):
    def get(self, request: Request) -> Response:
        return Response(_profiles([self.user], site_of(request))[0])


class Upgrade(LichessCall):
    def post(self, request: Request) -> Response:
        if not self.user.is_bot:
            raise Invalid("A person's account stays one. Create a bot on Parlour's Bots page.")
        return Response(OK)


class Playing(LichessCall):
    def get(self, request: Request) -> Response:
        games = only_standard(selectors.live_games_of(self.user)).filter(status=Status.PLAYING)
        first = games[: _limit(request, 50, 500)]
        infos = list(damage.each(first, partial(shapes.game_info, user=self.user)))
        return Response({"nowPlaying": infos, "nbMyTurn": sum(info["isMyTurn"] for info in infos)})


class Profile(LichessCall):
    def get(self, request: Request, name: str) -> Response:
        user = find_user(name)
        (profile,) = _profiles([user], site_of(request))
        return Response(profile | {"blocking": not permissions.may_challenge(self.user, user)})


class Statuses(LichessCall):
    def get(self, request: Request) -> Response:
        names = [fold(name) for name in request.query_params.get("ids", "").split(",")[:100]]
        users = User.objects.in_bulk(names, field_name="folded_name")
        playing = only_standard(Game.objects.filter(status=Status.PLAYING))
        busy = set(playing.values_list("seats__user", flat=True))
        return Response(
            [
                {
                    **_identity(user),
                    "name": user.username,
                    **shapes.flags(online=presence.is_online(user), playing=user.pk in busy),
                }
                for name in names
                if (user := users.get(name))
            ]
        )


class OnlineBots(LichessCall):
    def get(self, request: Request) -> HttpResponse:
        bots = presence.online_users().filter(kind=User.Kind.BOT)[: _limit(request, 100, 512)]
        listed = map(_as_opponent, _profiles(list(bots), site_of(request)))
        return HttpResponse(map(as_line, listed), content_type=NDJSON)
