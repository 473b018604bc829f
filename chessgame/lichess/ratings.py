"""Parlour's one chess rating, in the figures that Lichess gives for each speed."""

from collections import defaultdict
from collections.abc import Sequence

from django.db.models import OuterRef, Subquery

from club.accounts.models import User
from club.games.models import Game, Seat
from club.games.playable import Json
from club.ratings.models import START, Rating, RatingStep

from ..models import HostedChess

# Lichess's `prog` is the change over this many games.
PROGRESS_GAMES = 12


def of_users(users: Sequence[User]) -> defaultdict[int, Json]:
    """By account's id: `rating`, `rd`, `prog`, and `prov` while it is provisional."""
    steps = RatingStep.objects.filter(ladder=HostedChess.slug, user=OuterRef("user")).reverse()
    earlier = Subquery(steps.values("mu")[PROGRESS_GAMES : PROGRESS_GAMES + 1])
    ratings = Rating.objects.filter(ladder=HostedChess.slug, user__in=users).annotate(then=earlier)
    found = {rating.user_id: _figures(rating, rating.then) for rating in ratings}
    return defaultdict(lambda: _figures(Rating(), None), found)


def _figures(rating: Rating, earlier: float | None) -> Json:
    return {
        "rating": rating.shown,
        "rd": round(rating.sigma),
        "prog": rating.shown - round(START if earlier is None else earlier),
        **({"prov": True} if rating.provisional else {}),
    }


def of_seat(game: Game, seat: Seat) -> Json:
    """`rating` and `provisional` as the game began. Only a rated game's seats record them."""
    if seat.rating is not None:
        return {"rating": seat.rating, "provisional": seat.provisional}
    last = None
    if seat.user_id is not None:
        steps = RatingStep.objects.filter(ladder=HostedChess.slug, user=seat.user_id)
        last = (steps.filter(at__lt=game.started_at) if game.started_at else steps).last()
    skill = last or Rating()
    return {"rating": skill.shown, "provisional": skill.provisional}
