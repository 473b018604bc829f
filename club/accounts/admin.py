from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse

from .models import Club, Token, User

# Being an organiser is the only permission.
admin.site.unregister(Group)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = [
        "username",
        "kind",
        "owner",
        "is_organiser",
        "is_active",
        "joined_at",
        "seen_at",
    ]
    list_filter = ["kind", "is_organiser", "is_active"]
    search_fields = ["username"]
    ordering = ["folded_name"]
    list_select_related = ["owner"]
    autocomplete_fields = ["owner"]
    filter_horizontal = []
    readonly_fields = ["joined_at", "seen_at"]
    fieldsets = [
        (None, {"fields": ["username", "password", "kind", "is_organiser", "is_active"]}),
        ("For a bot", {"fields": ["owner", "challengers"]}),
        ("Activity", {"fields": ["joined_at", "seen_at"]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "kind", "usable_password", "password1", "password2"]})
    ]


@admin.register(Token)
class TokenAdmin(admin.ModelAdmin[Token]):
    """For revoking. An organiser who could make a player's token could see their hand."""

    list_display = ["__str__", "user", "label", "created", "last_used_at"]
    fields = readonly_fields = ("user", "label", "created", "last_used_at")
    search_fields = ["user__username", "label"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Club)
class ClubAdmin(admin.ModelAdmin[Club]):
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        Club.objects.get_or_create(pk=1)
        return redirect("admin:accounts_club_change", 1)

    def response_post_save_change(self, request: HttpRequest, obj: Club) -> HttpResponseRedirect:
        return HttpResponseRedirect(reverse("admin:index"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Club | None = None) -> bool:
        return False
