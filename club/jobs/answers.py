"""For a route that promises the result of a job."""

import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from club.server import promises

from .kinds import Kind, all_kinds
from .models import Job
from .queueing import Line
from .runner import POLL_SECONDS, take_turn


def answer_after(
    request: HttpRequest, job: Job, attempt: Callable[[], HttpResponse | None]
) -> HttpResponse:
    """The first answer that `attempt` gives. It is asked again as the job moves on."""
    return answer_when(request, all_kinds()[job.kind], job.group, attempt)


def answer_when(
    request: HttpRequest, kind: Kind, group: str, attempt: Callable[[], HttpResponse | None]
) -> HttpResponse:
    """The same, for work of this kind whose progress is pushed to a group of its own."""
    if promises.can_wait(request):
        return promises.Promise(group, attempt)
    # Under any other server there is no runner either, so the request does the work itself.
    line = Line(kind.queue)
    while (answer := attempt()) is None:
        if not take_turn(line, None):
            time.sleep(POLL_SECONDS)
    return answer
