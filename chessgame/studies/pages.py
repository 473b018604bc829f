from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from club.accounts.authentication import caller
from club.base.text_files import ENCODINGS
from club.classes.selectors import classes_of, classes_run_by

from ..analysis.pages import board_context
from . import gate, selectors
from .lessons.selectors import notices_for

PAGE = 30


@never_cache
def studies_page(request: HttpRequest) -> HttpResponse:
    user = caller(request)
    listed = selectors.listed_for(user)
    context = {
        "own": listed.filter(owner=user),
        "shared": Paginator(listed.exclude(owner=user), PAGE).get_page(request.GET.get("page")),
        "notices": notices_for(user),
        "encodings": ENCODINGS,
    }
    return render(request, "chessgame/studies/list.html", context)


@never_cache
def study_page(request: HttpRequest, study_id: str) -> HttpResponse:
    user = caller(request)
    try:
        study = selectors.study_to_read(user, study_id)
    except selectors.BeingPresented as refusal:
        return redirect("lesson", refusal.extra["lesson"])
    whole, is_owner = gate.whole(study), study.owner_id == user.pk
    ids = [chapter["id"] for chapter in whole["chapters"]]
    # It may have been deleted since its address was noted.
    place = ids.index(wanted) if (wanted := request.GET.get("chapter")) in ids else 0
    chapter = gate.chapter_for(user, study, selectors.find_chapter(study.id, ids[place]))
    shared_with = list(study.classes.all())
    own_classes = classes_of(user).filter(archived_at=None)
    context = {
        "study": study,
        "chapters": whole["chapters"],
        "chapter": chapter,
        "number": place + 1,
        "next_chapter": next(iter(whole["chapters"][place + 1 :]), None),
        "is_owner": is_owner,
        "may_unshare": not is_owner and selectors.may_unshare(user, study),
        "shared_with": shared_with,
        "classes": list(dict.fromkeys([*own_classes, *shared_with])),
        "taught": classes_run_by(user).filter(archived_at=None),
        "encodings": ENCODINGS,
        "data": {**chapter, "study": study.id, "is_owner": is_owner},
    }
    return render(request, "chessgame/studies/study.html", board_context(request) | context)
