from typing import Any

from django import forms
from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.hashers import make_password
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.formats import localize
from django.utils.html import format_html
from django.utils.timezone import localtime
from django.utils.translation import gettext_lazy as _

from club.accounts import display_names, permissions
from club.accounts.authentication import caller
from club.accounts.forms import time_zone_field
from club.accounts.models import Club, Token, User
from club.accounts.names import on_one_line
from club.classes.services import passwords
from club.server import lanes
from club.server.serving import served

from . import people, people_actions
from .log_admin import HistoryInTheLog
from .removal import remove
from .search import SearchedByWord, accounts_called
from .selections import ActsOnSelection


class PersonForm(forms.ModelForm[User]):
    """Django's own shows the password's hash."""

    def clean_display_name(self) -> str:
        name = on_one_line(self.cleaned_data["display_name"])
        is_new = name and name != self.instance.display_name
        if is_new and (objection := display_names.objection(self.instance, name)):
            raise forms.ValidationError(objection)
        return name


class UserAdmin(
    HistoryInTheLog[User], SearchedByWord[User], ActsOnSelection[User], auth_admin.UserAdmin[User]
):
    list_display = [
        "username",
        "display_name",
        "full_name",
        "kind",
        "owner",
        "is_organiser",
        "is_active",
        "seen_at",
    ]
    list_filter = ["kind", "is_organiser", "is_active", "is_guest"]
    search_help_text = _("Any part of a login or of a full name.")
    actions = [
        people_actions.give_new_passwords,
        people_actions.disable,
        people_actions.delete_selected,
    ]
    ordering = ["folded_name"]
    list_select_related = ["owner"]
    filter_horizontal = []
    form = PersonForm
    readonly_fields = ["new_password", "joined_at", "seen_at"]
    fieldsets = [
        (
            None,
            {"fields": ["username", "display_name", "full_name", "new_password"]},
        ),
        (_("What they may do"), {"fields": ["kind", "is_organiser", "is_active"]}),
        (_("For a bot"), {"fields": ["owner", "challengers"]}),
        (_("Activity"), {"fields": ["joined_at", "seen_at"]}),
    ]
    add_fieldsets = [
        (None, {"fields": ["username", "kind", "usable_password", "password1", "password2"]})
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).filter(is_removed=False)

    @admin.display(description=_("Password"))
    def new_password(self, user: User) -> str:
        link = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a href="{}">{}</a>', link, _("Set a new password"))

    def matching(self, word: str) -> Q:
        return Q(pk__in=accounts_called(word))

    def formfield_for_foreignkey(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        return super().formfield_for_foreignkey(db_field, request, queryset=permissions.people())

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> list[str]:
        # An organiser who unticked these would be locked out of the desk.
        own = ["is_organiser", "is_active", "kind"] if obj == request.user else []
        return [*self.readonly_fields, *own]

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        promoted = "is_organiser" in form.changed_data and obj.is_organiser
        if promoted and passwords.may_be_known_to_a_teacher(obj):
            passwords.end_logins(obj, make_password(None))
            detail = _(
                "%(name)s has been a pupil, so a teacher may know the password. It no longer "
                "works, and nor do their tokens. Give them a new password."
            )
            messages.warning(request, detail % {"name": obj})

    @served(lanes.ENROLMENT, method="POST")
    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        """One of its actions hashes a class's passwords."""
        return super().changelist_view(request, {"title": _("People"), **(extra_context or {})})

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        may = obj is None or permissions.may_manage(caller(request), obj)
        return may and super().has_delete_permission(request, obj)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, Any, Any, Any]:
        what = _(
            "%(name)s: name, password, tokens, bots, chat and imports. "
            "Their games stay, under a blank name."
        )
        keys = [user.pk for user in objs]
        chosen = permissions.managed_accounts(caller(request)).filter(pk__in=keys)
        going = User.objects.filter(Q(pk__in=chosen) | Q(owner__in=chosen), is_removed=False)
        return [what % {"name": user} for user in going], {_("accounts"): len(going)}, set(), []

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        remove(caller(request), obj)


class TokenAdmin(HistoryInTheLog[Token], SearchedByWord[Token], ActsOnSelection[Token]):
    """For revoking. An organiser who could make a player's token could see their hand."""

    list_display = ["__str__", "account", "label", "made_at", "last_used_at"]
    fields = readonly_fields = ("account", "label", "made_at", "last_used_at")
    search_help_text = _("Any part of an account’s name, or of a label.")
    list_select_related = ["user"]

    def matching(self, word: str) -> Q:
        return Q(user__in=accounts_called(word)) | Q(label__icontains=word)

    # Knox does not translate its fields' names.
    @admin.display(description=_("account"), ordering="user")
    def account(self, token: Token) -> str:
        return str(token.user)

    @admin.display(description=_("created"), ordering="created")
    def made_at(self, token: Token) -> str:
        return localize(localtime(token.created))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def delete_model(self, request: HttpRequest, obj: Token) -> None:
        people.revoke(caller(request), Token.objects.filter(pk=obj.pk))

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Token]) -> None:
        people.revoke(caller(request), queryset)


class ClubAdmin(HistoryInTheLog[Club]):
    fieldsets = [
        (None, {"fields": ["name", "crest", "time_zone"]}),
        (_("Joining"), {"fields": ["sign_up", "invitation_code", "allows_guests"]}),
        (_("Games"), {"fields": ["chat_enabled", "reviews_games"]}),
    ]

    def formfield_for_choice_field(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "crest":
            # A script that was written before there were any sends none.
            kwargs["required"] = False
        if db_field.name == "time_zone":
            return time_zone_field(help_text=db_field.help_text)
        return super().formfield_for_choice_field(db_field, request, **kwargs)

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        Club.objects.get_or_create(pk=1)
        return redirect("admin:accounts_club_change", 1)

    def response_post_save_change(self, request: HttpRequest, obj: Club) -> HttpResponseRedirect:
        return HttpResponseRedirect(reverse("admin:index"))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Club | None = None) -> bool:
        return False
