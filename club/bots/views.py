from typing import Any

from csp.constants import SELF
from csp.decorators import csp_replace
from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from club.accounts import permissions
from club.accounts.authentication import caller
from club.accounts.models import User
from club.base.refusals import Invalid, Refusal
from club.games.registry import game_types
from club.lab.starters import starters
from club.live.presence import is_online
from club.server.addresses import site_of

from . import services


class BotsForm(forms.Form):
    """The fields of all the page's small forms. `do` says which was sent."""

    do = forms.ChoiceField(choices=[(w, w) for w in ("bot", "token", "revoke", "challengers")])
    name = forms.CharField(label=gettext_lazy("Name"), max_length=100)
    label = forms.CharField(
        label=gettext_lazy("What the token is for"), max_length=40, required=False
    )
    challengers = forms.ChoiceField(
        label=gettext_lazy("Who may challenge it"), choices=User.Challengers, required=False
    )


@never_cache
def bots(request: HttpRequest) -> HttpResponse:
    owner = caller(request)
    context: dict[str, Any] = {"address": site_of(request)}
    if request.method == "POST":
        try:
            # A new token is shown in this very answer, so that it is never stored in the clear.
            context["issued"] = _submit(request, owner)
        except Refusal as refusal:
            context["problem"] = refusal.detail
        else:
            if context["issued"] is None:
                return redirect("bots")
    accounts = (
        permissions.own_accounts(owner).prefetch_related("auth_token_set").order_by("kind", "-pk")
    )
    context["accounts"] = [(account, is_online(account)) for account in accounts]
    context["challengers"] = User.Challengers.choices
    return render(request, "bots/bots.html", context)


def _submit(request: HttpRequest, owner: User) -> tuple[User, str] | None:
    form = BotsForm(request.POST)
    if not form.is_valid():
        found = [
            {"field": field.label, "problem": field.errors[0]} for field in form if field.errors
        ]
        raise Invalid(" ".join(_("%(field)s: %(problem)s") % each for each in found))
    sent = form.cleaned_data
    match sent["do"]:
        case "bot":
            return services.create_bot(owner, sent["name"])
        case "token":
            return services.create_token(owner, sent["name"], sent["label"])
        case "revoke":
            services.revoke_token(owner, sent["name"])
            messages.success(request, _("The token is revoked."))
        case _:
            choice = sent["challengers"] or User.Challengers.ANYONE
            services.choose_challengers(owner, sent["name"], choice)
            messages.success(request, _("Saved."))
    return None


@require_safe
def guide(request: HttpRequest) -> HttpResponse:
    context = {"address": site_of(request), "game_types": game_types()}
    return render(request, "bots/guide.html", context)


@require_safe
def starter(request: HttpRequest, starter: str) -> HttpResponse:
    if (found := starters().get(starter)) is None:
        raise Http404
    headers = {"Content-Disposition": content_disposition_header(True, starter)}
    return HttpResponse(found.file.read_bytes(), "text/plain; charset=utf-8", headers=headers)


# The viewer's style sheet carries its icons as data.
@csp_replace({"img-src": [SELF, "data:"]})
def api_viewer(request: HttpRequest) -> HttpResponse:
    return render(request, "bots/api_viewer.html")
