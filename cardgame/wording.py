from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def describe(options: Mapping[str, Any]) -> list[str]:
    """The house rules in force, in plain words."""
    rules = []
    if options["hand_size"] == 7:
        rules.append(_("Everyone is dealt seven cards."))
    if options["draw_limit"] == 1:
        rules.append(_("Draw at most one card in a turn; then you may pass."))
    elif options["draw_limit"]:
        rules.append(_("Draw at most three cards in a turn; then you may pass."))
    if options["specials"]:
        rules.append(
            _(
                "A two makes the next player draw two and miss a turn, unless they add a two. "
                "A queen skips the next player. An ace reverses the order of play."
            )
        )
    if target := options["target_score"]:
        race = ngettext(
            "The winner of a deal scores the cards left in the other hands. "
            "The first to %(count)s point wins.",
            "The winner of a deal scores the cards left in the other hands. "
            "The first to %(count)s points wins.",
            target,
        )
        rules.append(race % {"count": target})
    if options["step_computer"]:
        rules.append(_("If a person is playing, a computer waits for them to press Play."))
    return rules
