from typing import Any

from django import forms

from club.games.models import Game


class RulingForm(forms.Form):
    outcome = forms.ChoiceField()
    reason = forms.CharField(max_length=200)

    def __init__(self, game: Game, data: Any = None) -> None:
        super().__init__(data, label_suffix="")
        wins = [(str(seat.index), f"{seat} wins") for seat in game.seating]
        results = [*wins, ("draw", "A draw")] if game.started_at else []
        self.fields["outcome"] = forms.ChoiceField(
            choices=[("", "Choose…"), *results, ("off", "Call it off")]
        )

    def verdict(self) -> str:
        """By seat, so that the log keeps no name of someone who is later removed."""
        outcome = self.cleaned_data["outcome"]
        return f"a win for seat {int(outcome) + 1}" if outcome.isdigit() else f"it {outcome}"

    def winners(self) -> list[int] | None:
        outcome = self.cleaned_data["outcome"]
        return None if outcome == "off" else [] if outcome == "draw" else [int(outcome)]
