from typing import Any

from rest_framework.request import Request
from rest_framework.views import APIView

from club.api.inputs import Input, validate

from .authentication import caller
from .models import User


class AccountCall(APIView):
    request: Request

    @property
    def user(self) -> User:
        return caller(self.request)

    def sent(self, shape: type[Input]) -> dict[str, Any]:
        return validate(shape, self.request.data)
