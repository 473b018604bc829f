"""What the actions on a list's selected rows share. Each says what it did, and what it left out."""

from collections.abc import Sequence
from typing import Any, TypeVar

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import ngettext

from club.base.phrases import and_list

M = TypeVar("M", bound=Model)

MOST_NAMED = 10


class ActsOnSelection(admin.ModelAdmin[M]):
    def response_action(
        self, request: HttpRequest, queryset: QuerySet[M], *args: Any, **kwargs: Any
    ) -> Any:
        if count := vanished(request, queryset):
            detail = ngettext(
                "Left out %(count)d selected row that is no longer in this list.",
                "Left out %(count)d selected rows that are no longer in this list.",
                count,
            )
            messages.warning(request, detail % {"count": count})
            if count == len(_ticked(request)):
                return None
        return super().response_action(request, queryset, *args, **kwargs)


def second_step(
    model_admin: admin.ModelAdmin[M], request: HttpRequest, template: str, **context: object
) -> HttpResponse:
    """A page whose form sends the same action, for the same rows."""
    usual = {
        **model_admin.admin_site.each_context(request),
        "opts": model_admin.opts,
        "action": request.POST["action"],
        "is_whole_list": is_whole_list(request),
        "keys": sorted(_ticked(request)),
    }
    return render(request, template, usual | context)


def is_whole_list(request: HttpRequest) -> bool:
    return request.POST.get("select_across") == "1"


def vanished(request: HttpRequest, rows: QuerySet[Any]) -> int:
    """How many ticked rows were deleted, or left the list's filter, since it was drawn."""
    ticked = _ticked(request)
    return 0 if is_whole_list(request) else len(ticked) - rows.filter(pk__in=ticked).count()


def named(rows: Sequence[object]) -> dict[str, object]:
    """The `count` and `names` of a message."""
    names = list(rows[:MOST_NAMED])
    if more := len(rows) - len(names):
        names.append(ngettext("%(count)d other", "%(count)d others", more) % {"count": more})
    return {"count": len(rows), "names": and_list(names)}


def _ticked(request: HttpRequest) -> set[str]:
    return set(request.POST.getlist(ACTION_CHECKBOX_NAME))
