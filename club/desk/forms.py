from typing import Any

from django import forms
from django.utils.translation import gettext, gettext_noop
from django.utils.translation import gettext_lazy as _

from club.accounts import audit
from club.accounts.models import User
from club.games import policy
from club.games.models import Game, Seat


class RulingForm(forms.Form):
    outcome = forms.ChoiceField()
    reason = forms.CharField(label=_("Reason"), max_length=200)

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        wins = [(str(seat.index), _win_for(game, seat)) for seat in game.seating]
        results = [*wins, ("draw", gettext("A draw"))] if game.started_at else []
        choices = [("", gettext("Choose…")), *results, ("off", gettext("Call it off"))]
        self.fields["outcome"] = forms.ChoiceField(label=_("Outcome"), choices=choices)

    def winners(self) -> list[int] | None:
        outcome = self.cleaned_data["outcome"]
        return None if outcome == "off" else [] if outcome == "draw" else [int(outcome)]

    def log(self, organiser: User, game: Game) -> None:
        if winners := self.winners():
            deed = gettext_noop("Ruled a win for %(name)s: %(reason)s")
            audit.log(organiser, game, deed, name=game.seating[winners[0]], reason=game.note)
        elif winners is None:
            audit.log(organiser, game, gettext_noop("Ruled it off: %(reason)s"), reason=game.note)
        else:
            audit.log(organiser, game, gettext_noop("Ruled a draw: %(reason)s"), reason=game.note)


def _win_for(game: Game, seat: Seat) -> str:
    absent = policy.absentee(game) if game.is_playing else game.no_show
    by_forfeit = absent not in (None, seat.index)
    label = gettext("%(name)s wins by forfeit") if by_forfeit else gettext("%(name)s wins")
    return label % {"name": seat}
