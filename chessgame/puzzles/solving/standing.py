"""Where a solver stands with one puzzle."""

from club.accounts.models import Club, User
from club.games.playable import Json

from ..models import Card, Puzzle
from . import attempts, picking


def standing(user: User, puzzle: Puzzle) -> Json:
    attempt = attempts.current(user, puzzle)
    card = Card.objects.filter(user=user, puzzle=puzzle).first()
    return {
        "result": attempt.result,
        "gave_up": attempt.gave_up,
        "rating": picking.rating_of(user),
        "rating_change": attempt.rating_change,
        "back_in_days": card and max(0, (card.due - Club.get().today()).days),
    }
