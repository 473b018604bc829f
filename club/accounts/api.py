from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from .authentication import caller


class Me(APIView):
    def get(self, request: Request) -> Response:
        user = caller(request)
        return Response({"name": user.username, "kind": user.kind})
