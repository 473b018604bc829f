"""What the pages of one class share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from club.accounts.authentication import caller
from club.base.refusals import Invalid

from ..models import SchoolClass
from ..selectors import class_run_by

View = Callable[..., HttpResponseBase]


def of_class(view: View) -> View:
    """Gives the view the class in its address, if the reader runs it."""

    @never_cache
    @wraps(view)
    def found(request: HttpRequest, class_id: str, **route: str) -> HttpResponseBase:
        return view(request, class_run_by(caller(request), class_id), **route)

    return found


def form_on(page: str) -> Callable[[Callable[..., HttpResponse | None]], View]:
    """For a form on that page. Unless the view answers, it leads back there, with any fault."""

    def decorate(view: Callable[..., HttpResponse | None]) -> View:
        @require_POST
        @of_class
        @wraps(view)
        def posted(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
            try:
                answer = view(request, school_class)
            except Invalid as refusal:
                answer = None
                messages.error(request, faults_of(refusal))
            return answer or redirect(page, school_class.id)

        return posted

    return decorate


def faults_of(refusal: Invalid) -> str:
    """Without the names that the API has for the fields."""
    faults = [found[0] for found in refusal.extra["fields"].values()]
    return " ".join(faults) or refusal.detail


def ask_first(request: HttpRequest, school_class: SchoolClass, **question: Any) -> HttpResponse:
    """A page with a `title`, a `warning` and a `button`, which posts its `fields` as confirmed."""
    return render(request, "classes/confirm.html", {"school_class": school_class, **question})
