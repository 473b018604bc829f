from typing import Any

from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.accounts.api import Account, account
from club.accounts.authentication import caller
from club.accounts.full_names import sight_of
from club.accounts.models import User
from club.accounts.services import find_user
from club.api.inputs import Choice, validate
from club.api.schema import Output, answer, documented
from club.games.registry import GAME_TYPES

from . import selectors
from .models import Skill


class BoardQuery(s.Serializer[Any]):
    game = Choice(list(GAME_TYPES))
    kind = Choice(User.Kind.values, default=User.Kind.HUMAN)


class Strength(Output):
    rating = s.IntegerField()
    provisional = s.BooleanField()
    games = s.IntegerField(help_text="Rated ones.")


class Ranked(Account, Strength):
    pass


class Board(Output):
    results = Ranked(many=True)

    examples = {
        "One": {
            "results": [
                {"name": "ana", "kind": "human", "rating": 1634, "provisional": True, "games": 3}
            ]
        }
    }


class Career(Output):
    game = s.ChoiceField(list(GAME_TYPES))
    wins = s.IntegerField()
    draws = s.IntegerField()
    losses = s.IntegerField()
    rating = Strength(allow_null=True)


class Player(Account):
    full_name = s.CharField(required=False, help_text="For organisers, and the player's teachers.")
    careers = Career(many=True)

    examples = {"New": {"name": "ana", "kind": "human", "careers": []}}


def _strength(skill: Skill) -> dict[str, Any]:
    return {"rating": skill.shown, "provisional": skill.provisional, "games": skill.games}


class Leaderboard(APIView):
    @documented(
        "leaderboard", "The best-rated people or bots", {200: answer(Board)}, query=[BoardQuery]
    )
    def get(self, request: Request) -> Response:
        ratings = selectors.leaderboard(**validate(BoardQuery, request.query_params))
        return Response({"results": [account(each.user) | _strength(each) for each in ratings]})


class Profile(APIView):
    @documented("player", "A player's record and ratings", {200: answer(Player)})
    def get(self, request: Request, name: str) -> Response:
        user = find_user(name)
        careers = [
            {
                "game": game.slug,
                **record._asdict(),
                "rating": _strength(steps[-1]) if steps else None,
            }
            for game, record, steps in selectors.careers(user)
        ]
        full_name = sight_of(caller(request)).full_name(user)
        known_as = {"full_name": full_name} if full_name else {}
        return Response({**account(user), **known_as, "careers": careers})
