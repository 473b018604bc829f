from typing import Any

from rest_framework.request import Request

from club.accounts.calls import AccountCall
from club.api.inputs import Input, validate

from . import access


class PuzzleCall(AccountCall):
    def sent(self, shape: type[Input]) -> dict[str, Any]:
        return validate(shape, self.request.data)


class TeachersCall(PuzzleCall):
    """Anyone else is refused before anything that they sent is read."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method in self.allowed_methods:
            access.require_teacher(self.user)
