from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse

from club.accounts.authentication import caller
from club.accounts.models import Club, Token, User

from . import enrolment
from .removal import remove
from .views import slips_page


class UserAdmin(auth_admin.UserAdmin[User]):
    list_display = [
        "username",
        "full_name",
        "kind",
        "owner",
        "is_organiser",
        "is_active",
        "joined_at",
        "seen_at",
    ]
    list_filter = ["kind", "is_organiser", "is_active"]
    search_fields = ["username", "full_name"]
    actions = ["give_new_passwords", "disable"]
    ordering = ["folded_name"]
    list_select_related = ["owner"]
    autocomplete_fields = ["owner"]
    filter_horizontal = []
    readonly_fields = ["joined_at", "seen_at"]
    fieldsets = [
        (
            None,
            {"fields": ["username", "full_name", "password", "kind", "is_organiser", "is_active"]},
        ),
        ("For a bot", {"fields": ["owner", "challengers"]}),
        ("Activity", {"fields": ["joined_at", "seen_at"]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "kind", "usable_password", "password1", "password2"]})
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(is_removed=False)

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # An organiser who unticked these would be locked out of the desk.
        own = ["is_organiser", "is_active", "kind"] if obj == request.user else []
        return [*self.readonly_fields, *own]

    @admin.action(description="Give new passwords, and print slips")
    def give_new_passwords(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse:
        slips = enrolment.reset_passwords(
            users.filter(kind=User.Kind.HUMAN).exclude(pk=caller(request).pk)
        )
        for slip in slips:
            self.log_change(request, slip.user, "Gave a new password.")
        return slips_page(request, slips)

    @admin.action(description="Disable the selected accounts")
    def disable(self, request: HttpRequest, users: QuerySet[User]) -> None:
        for user in users.exclude(pk=caller(request).pk):
            user.is_active = False
            user.save(update_fields=["is_active"])
            self.log_change(request, user, "Disabled.")

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return obj != request.user and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, Any, Any]:
        what = "name, password, tokens, bots and chat. Their games stay, under a blank name."
        return [f"{user}: {what}" for user in objs], {"accounts": len(objs)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        remove(obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        for user in queryset.exclude(pk=caller(request).pk):
            remove(user)


class TokenAdmin(admin.ModelAdmin[Token]):
    """For revoking. An organiser who could make a player's token could see their hand."""

    list_display = ["__str__", "user", "label", "created", "last_used_at"]
    fields = readonly_fields = ("user", "label", "created", "last_used_at")
    search_fields = ["user__username", "label"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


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
