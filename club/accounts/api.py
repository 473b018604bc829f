from django.conf import settings
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from club.api.inputs import Choice, Input
from club.api.schema import Output, answer, documented

from . import services
from .authentication import caller
from .avatars import ANIMALS
from .calls import AccountCall
from .models import User
from .names import LONGEST_NAME


class Account(Output):
    name = serializers.CharField()
    kind = serializers.ChoiceField(User.Kind.values)

    examples = {"A bot": {"name": "robo", "kind": "bot"}}


def account(user: User) -> dict[str, str]:
    return {"name": user.username, "kind": user.kind}


class ProfileInput(Input):
    display_name = serializers.CharField(
        max_length=LONGEST_NAME, allow_blank=True, required=False, help_text="Blank is the login."
    )
    avatar = Choice(list(ANIMALS), required=False)
    language = Choice(
        ["", *dict(settings.LANGUAGES)], required=False, help_text="Blank is the browser's."
    )

    examples = {"A new face": {"avatar": "owl"}}


class Profile(Account):
    display_name = serializers.CharField(allow_blank=True)
    avatar = serializers.CharField(help_text="Its picture is `/static/club/faces/AVATAR.svg`.")
    language = serializers.CharField(allow_blank=True)

    examples = {
        "A person": {
            "name": "ana",
            "kind": "human",
            "display_name": "Ana Lopez",
            "avatar": "owl",
            "language": "es",
        }
    }


class OwnProfile(AccountCall):
    @documented("get_profile", "How the caller is shown to others", {200: answer(Profile)})
    def get(self, request: Request) -> Response:
        return self._show(self.user)

    @documented("change_profile", "Change any of that", {200: answer(Profile)}, sends=ProfileInput)
    def post(self, request: Request) -> Response:
        return self._show(services.change_profile(self.user, **self.sent(ProfileInput)))

    def _show(self, user: User) -> Response:
        shown = {"display_name": user.display_name, "avatar": user.face, "language": user.language}
        return Response(account(user) | shown)


class Me(APIView):
    @documented("me", "Who the caller is", {200: answer(Account)})
    def get(self, request: Request) -> Response:
        return Response(account(caller(request)))
