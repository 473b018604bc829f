from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller

from . import progress
from .api import told
from .path import STAGES, STEPS
from .walking import Walk


@never_cache
def path_page(request: HttpRequest) -> HttpResponse:
    path = progress.path_of(caller(request))
    stages = [
        (stage, path.stars_in(stage), min(stage.steps, key=lambda step: step.id in path.stars))
        for stage in STAGES
    ]
    return render(request, "chessgame/first_steps/path.html", {"path": path, "stages": stages})


@never_cache
def step_page(request: HttpRequest, step_id: str) -> HttpResponse:
    step, steps = progress.find_step(step_id), list(STEPS.values())
    stage, path = progress.stage_of(step), progress.path_of(caller(request))
    context = {
        "step": step,
        "stage": stage,
        "dots": [(each, each.id in path.stars) for each in stage.steps],
        "next": next(iter(steps[steps.index(step) + 1 :]), None),
        "data": {
            "id": step.id,
            "before": step.fen,
            "lead_in": step.lead_in,
            "start": told(Walk(step)),
            "way": step.way.split(),
            # A stage begins by showing its move.
            "is_guided": step == stage.steps[0],
        },
    }
    return render(request, "chessgame/first_steps/step.html", context)
