from typing import Any

from django import forms
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.accounts.full_names import NO_SIGHT, Sight

from .. import policy
from ..models import Game, Seat


class RulingForm(forms.Form):
    outcome = forms.ChoiceField()
    reason = forms.CharField(label=_("Reason"), max_length=200)

    def __init__(self, game: Game, data: Any = None, sight: Sight = NO_SIGHT) -> None:
        super().__init__(data, label_suffix="")
        wins = [(str(seat.index), _win_for(game, seat, sight)) for seat in game.seating]
        results = [*wins, ("draw", gettext("A draw"))] if game.started_at else []
        choices = [("", gettext("Choose…")), *results, ("off", gettext("Call it off"))]
        self.fields["outcome"] = forms.ChoiceField(label=_("Outcome"), choices=choices)

    def winners(self) -> list[int] | None:
        outcome = self.cleaned_data["outcome"]
        return None if outcome == "off" else [] if outcome == "draw" else [int(outcome)]


def _win_for(game: Game, seat: Seat, sight: Sight) -> str:
    absent = policy.absentee(game) if game.is_playing else game.no_show
    by_forfeit = absent not in (None, seat.index)
    label = gettext("%(name)s wins by forfeit") if by_forfeit else gettext("%(name)s wins")
    return label % {"name": sight.label(seat.user) or seat}
