from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.api.schema import Output, answer, documented

from .authentication import caller
from .models import User


class Account(Output):
    name = serializers.CharField()
    kind = serializers.ChoiceField(User.Kind.values)

    examples = {"A bot": {"name": "robo", "kind": "bot"}}


def account(user: User) -> dict[str, str]:
    return {"name": user.username, "kind": user.kind}


class Me(APIView):
    @documented("me", "Who the caller is", {200: answer(Account)})
    def get(self, request: Request) -> Response:
        return Response(account(caller(request)))
