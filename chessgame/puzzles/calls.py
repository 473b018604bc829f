from typing import Any

from rest_framework.request import Request

from club.accounts.calls import AccountCall

from . import access


class TeachersCall(AccountCall):
    """Anyone else is refused before anything that they sent is read."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method in self.allowed_methods:
            access.require_teacher(self.user)
