from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from club.accounts.calls import AccountCall
from club.api.schema import answer

from ..selectors import class_run_by
from ..services.locking import require_staffer
from . import outputs

A_CLASS = {200: answer(outputs.WholeClass)}


class ClassCall(AccountCall):
    """On the class in the path. An outsider is refused before anything that they sent is read."""

    organisers_only = False

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        super().initial(request, *args, **kwargs)
        if request.method in self.allowed_methods:
            self.school_class = class_run_by(self.user, kwargs["class_id"])
            if self.organisers_only:
                require_staffer(self.user, self.school_class)

    def show(self) -> Response:
        self.school_class.refresh_from_db()
        return Response(outputs.whole(self.school_class))
