"""What a table's link shows to someone who is not logged in."""

from django import forms
from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy as _

from club.accounts.authentication import log_in
from club.accounts.models import User
from club.accounts.names import LONGEST_NAME
from club.base.refusals import NotFound, Refusal

from .. import damage
from ..selectors import find_game
from ..services import guests


class GuestForm(forms.Form):
    name = forms.CharField(
        label=_("Your name"),
        max_length=LONGEST_NAME,
        widget=forms.TextInput({"autocomplete": "given-name", "enterkeyhint": "go"}),
    )


def invitation_page(request: HttpRequest, game_id: str) -> HttpResponse:
    """Only a table that waits says anything. Any other id gets the login page."""
    guest = request.user if isinstance(request.user, User) else None
    try:
        game = find_game(game_id)
    except NotFound:
        return redirect_to_login(request.get_full_path())
    if not (game.is_waiting or request.POST):
        return redirect_to_login(request.get_full_path())
    form = GuestForm(request.POST or None)
    if guest:
        form.fields["name"].disabled, form.initial["name"] = True, guest.display_name
    if form.is_valid():
        try:
            seated = guests.seat(game.id, form.cleaned_data["name"], guest)
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
        else:
            log_in(request, seated, guests.LIFETIME)
            return redirect(game)
    if not game.is_waiting:
        return render(request, "games/invitation_gone.html")
    with damage.guard(game):
        rules = game.describe_options()
    context = {
        "game": game,
        "rules": rules,
        "form": form,
        "for_guests": guests.are_welcome_at(game),
    }
    return render(request, "games/invitation.html", context)
