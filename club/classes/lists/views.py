"""The enrolment page: a list, then its preview as often as it is corrected, then the slips."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.accounts import permissions
from club.accounts.authentication import caller
from club.base.refusals import Forbidden, Invalid
from club.base.text_files import ENCODINGS
from club.server import lanes
from club.server.serving import served

from ..enrolment import Enrolled, enrol
from ..selectors import classes_run_by
from ..slips import slips_page
from .choices import Delimiter
from .form import ListForm
from .limits import LARGEST_REQUEST
from .plans import plan_for, require_teacher
from .preview import preview_of
from .reading import read
from .tables import read_table


@served(lanes.ENROLMENT, largest_body=LARGEST_REQUEST, method="POST")
def enrol_page(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    require_teacher(user)
    form = ListForm(request)
    classes = list(classes_run_by(user).filter(archived_at=None))
    context: dict[str, Any] = {
        "form": form,
        "classes": classes,
        "needs_class": not permissions.may_run_club(user),
        "encodings": ENCODINGS,
        "chosen": form.choices.encoding,
        "delimiters": Delimiter.choices,
    }
    try:
        if form.class_id and not form.new_class and form.class_id not in [c.pk for c in classes]:
            raise Invalid(_("That class is archived, or is not one of yours. Choose another."))
        if request.method == "POST" and (done := _preview_or_enrol(request, form, context)):
            return _after(request, done)
    except (Invalid, Forbidden) as refusal:
        context["refusal"] = refusal.detail
    return render(request, "classes/enrol/page.html", context)


def _preview_or_enrol(
    request: HttpRequest, form: ListForm, context: dict[str, Any]
) -> Enrolled | None:
    user, choices = caller(request), form.choices
    reading = read(read_table(form.source, choices), choices)
    if "confirm" in form.data:
        try:
            return enrol(user, reading, choices, form.data.get("fingerprint"))
        except Invalid as refusal:
            # The preview tells any other cause itself.
            if {"fingerprint", "name"} & refusal.extra["fields"].keys():
                context["refusal"] = refusal.detail
    context |= preview_of(plan_for(user, reading, choices), choices)
    return None


def _after(request: HttpRequest, done: Enrolled) -> HttpResponse:
    classes, count = list(done.classes.values()), len(done.plan.those("joins"))
    if count:
        detail = ngettext(
            "%(count)d pupil joined with the password that they have.",
            "%(count)d pupils joined with the passwords that they have.",
            count,
        )
        messages.success(request, detail % {"count": count})
    if done.slips:
        return slips_page(request, done.slips, classes=classes)
    if not count:
        messages.info(request, _("Everyone on the list is enrolled already."))
    return redirect(classes[0] if classes else "enrol")
