"""For a route that promises the result of a job."""

import time
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse, JsonResponse

from club.base.refusals import Refusal
from club.server import promises

from .kinds import Kind, all_kinds
from .models import Job
from .queueing import Line
from .runner import POLL_SECONDS, take_turn


def to_answer(refusal: Refusal) -> dict[str, Any]:
    """For a job to keep as the `refusal` in its state."""
    return {"status": refusal.status, "body": refusal.as_json()}


def answer_at_end(
    request: HttpRequest, job: Job, respond: Callable[[Job], HttpResponse], if_stopped: Refusal
) -> HttpResponse:
    """What `respond` makes of the job once it is done, unless it kept a refusal or was given up."""

    def attempt() -> HttpResponse | None:
        now = Job.objects.filter(pk=job.pk).first()
        if now is None or now.outcome == Job.Outcome.FAILED:
            return if_stopped.as_response()
        if not now.outcome:
            return None
        refusal = now.state.get("refusal")
        return JsonResponse(refusal["body"], status=refusal["status"]) if refusal else respond(now)

    return answer_after(request, job, attempt)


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
