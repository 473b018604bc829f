from django.contrib import admin
from django.http import HttpRequest

from .search import M, SearchedByWord


class InspectionAdmin(SearchedByWord[M]):
    """Read-only."""

    # Django would filter on any field named in the address, and so let a seed be guessed.
    allowed_lookups: frozenset[str] = frozenset()
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return lookup in self.allowed_lookups

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: M | None = None) -> bool:
        return False
