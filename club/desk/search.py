"""The search boxes. Each word must match, and any part of a login or of a full name does."""

import unicodedata
from typing import TypeVar

from django.contrib import admin, messages
from django.db.models import Model, Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.accounts.names import fold
from club.games.models import Seat

M = TypeVar("M", bound=Model)

MOST_WORDS = 10


class SearchedByWord(admin.ModelAdmin[M]):
    # Django shows the box only if there are some.
    search_fields = ["pk"]

    def matching(self, word: str) -> Q:
        raise NotImplementedError

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[M], search_term: str
    ) -> tuple[QuerySet[M], bool]:
        words = [word for word in search_term.replace('"', " ").split() if word.isprintable()]
        if len(words) > MOST_WORDS:
            detail = _("Search for %(most)d words at most.")
            messages.error(request, detail % {"most": MOST_WORDS})
            return queryset.none(), False
        return queryset.filter(*map(self.matching, words)), False


def holds(text: str, word: str) -> bool:
    """Whatever the case and the accents. SQLite would ignore only the case of A to Z."""
    return _bare(word) in _bare(text)


def accounts_called(word: str) -> list[int]:
    names = User.objects.values_list("pk", "username", "display_name", "full_name")
    return [key for key, *called in names if holds(" ".join(called), word)]


def seats_called(word: str) -> QuerySet[Seat]:
    return Seat.objects.filter(Q(user__in=accounts_called(word)) | Q(guest__icontains=word))


def _bare(text: str) -> str:
    letters = unicodedata.normalize("NFKD", fold(text).replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
