from rest_framework.request import Request
from rest_framework.views import APIView

from .authentication import caller
from .models import User


class AccountCall(APIView):
    request: Request

    @property
    def user(self) -> User:
        return caller(self.request)
