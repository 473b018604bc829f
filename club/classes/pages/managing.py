"""The page of a class's people and settings, and its forms."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from club.accounts import permissions
from club.accounts.authentication import caller
from club.accounts.full_names import sight_of
from club.accounts.models import User
from club.base.phrases import and_list
from club.server import lanes
from club.server.serving import served

from ..models import SchoolClass
from ..selectors import by_name, people_called
from ..services import keeping, passwords, pupils, teachers
from ..slips import slips_page
from .base import ask_first, form_on, of_class

HERE = "manage-class"


@of_class
def manage(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    user = caller(request)
    may_staff = permissions.may_staff_class(user, school_class)
    people = permissions.enabled_accounts().filter(kind=User.Kind.HUMAN)
    others = by_name(people.exclude(classes_taught=school_class)) if may_staff else []
    context = {
        "school_class": school_class,
        "pupils": by_name(school_class.pupils.all()),
        "candidates": by_name(pupils.candidates(user, school_class)),
        "teachers": by_name(school_class.teachers.all()),
        "may_staff": may_staff,
        "possible_teachers": others,
    }
    return render(request, "classes/manage.html", context)


@served(lanes.PAGES)
@form_on(HERE)
def add_pupils(request: HttpRequest, school_class: SchoolClass) -> None:
    count = len(pupils.add(school_class.id, caller(request), request.POST.getlist("pupils")))
    done = ngettext("Took in %(count)d pupil.", "Took in %(count)d pupils.", count)
    messages.success(request, done % {"count": count})


@served(lanes.PAGES)
@form_on(HERE)
def remove_pupils(request: HttpRequest, school_class: SchoolClass) -> HttpResponse | None:
    user, names = caller(request), request.POST.getlist("pupils")
    if "confirmed" not in request.POST:
        sight, chosen = sight_of(user), people_called(names, "pupils")
        warning = _(
            "%(names)s will leave the class and its report. Their accounts and games stay. "
            "Only an organiser can bring back someone who is in no other class of yours."
        )
        return ask_first(
            request,
            school_class,
            title=_("Take them out of the class?"),
            warning=warning % {"names": and_list(sight.full_name(p) or p for p in chosen)},
            button=_("Take them out"),
            fields=[("pupils", name) for name in names],
        )
    count = len(pupils.remove(school_class.id, user, names))
    done = ngettext("Took out %(count)d pupil.", "Took out %(count)d pupils.", count)
    messages.success(request, done % {"count": count})
    return None


@served(lanes.ENROLMENT)
@form_on(HERE)
def give_passwords(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    names, again = request.POST.getlist("pupils"), "confirmed" in request.POST
    try:
        handout = passwords.give(school_class.id, caller(request), names, again)
    except passwords.SpoilsSlips as refusal:
        return ask_first(
            request,
            school_class,
            title=_("New passwords again?"),
            warning=refusal.detail,
            button=_("Give new passwords again"),
            fields=[("pupils", name) for name in names],
        )
    if handout.withheld:
        messages.warning(request, passwords.why_withheld(handout.withheld))
    return slips_page(request, handout.slips, handout.disabled, classes=[school_class])


@form_on(HERE)
def appoint_teacher(request: HttpRequest, school_class: SchoolClass) -> HttpResponse | None:
    slips = teachers.appoint(school_class.id, caller(request), request.POST.get("name", ""))
    if not slips:
        messages.success(request, _("The teacher is named."))
        return None
    detail = _(
        "%(name)s has been a pupil, so a teacher may know the old password. "
        "It no longer works, and nor do their tokens."
    )
    messages.warning(request, detail % {"name": slips[0].user})
    return slips_page(request, slips, classes=[school_class])


@form_on(HERE)
def create_teacher(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    name, full_name = (request.POST.get(field, "").strip() for field in ("name", "full_name"))
    slips = teachers.create(school_class.id, caller(request), name, full_name)
    return slips_page(request, slips, classes=[school_class])


@served(lanes.PAGES)
@form_on(HERE)
def dismiss_teacher(request: HttpRequest, school_class: SchoolClass) -> None:
    others = teachers.dismiss(school_class.id, caller(request), request.POST.get("name", ""))
    messages.success(request, _("The teacher is removed."))
    if others:
        detail = _("They still teach some of these pupils in %(classes)s.")
        messages.warning(request, detail % {"classes": and_list(others)})


@served(lanes.PAGES)
@form_on(HERE)
def rename(request: HttpRequest, school_class: SchoolClass) -> None:
    keeping.rename(school_class.id, caller(request), request.POST.get("name", ""))
    messages.success(request, _("Saved."))


@served(lanes.PAGES)
@of_class
def archive(request: HttpRequest, school_class: SchoolClass) -> HttpResponse:
    if request.method == "POST":
        keeping.archive(school_class.id, caller(request))
    elif not school_class.is_archived:
        keeping.require_nothing_unfinished(school_class)
        return ask_first(
            request,
            school_class,
            title=_("Archive %(name)s?") % {"name": school_class},
            warning=_(
                "Its report stays as it is now, and its name is free for a new class. Its pupils "
                "keep their accounts, but its teachers can no longer give them passwords or add "
                "them to a class: so first add those who stay with you to next year’s. "
                "Only an organiser can restore it."
            ),
            button=_("Archive the class"),
        )
    return redirect(school_class)


@served(lanes.PAGES)
@form_on("class")
def restore(request: HttpRequest, school_class: SchoolClass) -> None:
    keeping.restore(school_class.id, caller(request), request.POST.get("name", ""))
    messages.success(request, _("The class is restored."))
