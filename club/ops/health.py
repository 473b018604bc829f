from django.contrib.auth.decorators import login_not_required
from django.db import DatabaseError
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache

from club.base.refusals import Unavailable
from club.games.services import downtime
from club.server import lanes
from club.server.serving import served


@served(lanes.PLAY)
@never_cache
@login_not_required
def healthz(request: HttpRequest) -> JsonResponse:
    """A fresh heartbeat shows both that a referee runs and that the database can be written."""
    try:
        if downtime.referee_is_alive():
            return JsonResponse({"status": "ok"})
        refusal = Unavailable("The referee has stopped, or the database cannot be written.")
    except DatabaseError:
        refusal = Unavailable("The database cannot be read.")
    return refusal.as_response()
