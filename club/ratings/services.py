"""Ratings follow from the rated games, in the order in which they ended."""

from typing import Any

from openskill.models import PlackettLuce

from club.games import policy
from club.games.models import Game, Seat, Status

from .models import START, START_SIGMA, Ladder, Rating, RatingStep, Skill

# With these, 400 points make a regular player about a ten-to-one favourite, as on Elo's scale.
MODEL = PlackettLuce(mu=START, sigma=START_SIGMA, beta=100, tau=6)


def show_ratings(game: Game, **kwargs: Any) -> None:
    if game.rated:
        users = [seat.user_id for seat in game.seating]
        known = {r.user_id: r for r in Rating.objects.filter(ladder=game.kind, user__in=users)}
        for seat in game.seating:
            _label(seat, known.get(seat.user_id or 0) or Rating(), None)


def rate_from(game: Game, **kwargs: Any) -> None:
    """Work the ratings out again from this game on. Unless it is a correction, it is the last."""
    if not game.rated or game.started_at is None:
        return
    ladder, _ = Ladder.objects.select_for_update().get_or_create(kind=game.kind)
    undone = RatingStep.objects.filter(ladder=ladder, at__gte=game.ended_at)
    affected = set(undone.values_list("user", flat=True))
    undone.delete()
    skills = {user_id: _last_step(ladder, user_id) for user_id in affected}
    for seat in game.seating:
        seat.rating_change = None
    game.seats.update(rating_change=None)

    later = Game.objects.filter(kind=game.kind, rated=True, ended_at__gte=game.ended_at)
    for each in (
        later.filter(status=Status.FINISHED).order_by("ended_at", "pk").prefetch_related("seats")
    ):
        if not policy.counts_for_rating(each):
            continue
        # The caller's own copy is the one that is about to be pushed.
        _rate(game if each.pk == game.pk else each, ladder, skills)
    for user_id, skill in skills.items():
        values = {"mu": skill.mu, "sigma": skill.sigma, "games": skill.games}
        Rating.objects.update_or_create(values, ladder=ladder, user_id=user_id)


def _rate(game: Game, ladder: Ladder, skills: dict[int, Skill]) -> None:
    seats = {seat.user_id: seat for seat in game.seating if seat.user_id}
    before = [skills.get(user_id) or _last_step(ladder, user_id) for user_id in seats]
    # Those who left come last; without winners, all who stayed tie.
    ranks = [0.0 if seat.won else 2.0 if seat.departed else 1.0 for seat in seats.values()]
    teams = MODEL.rate([[MODEL.rating(skill.mu, skill.sigma)] for skill in before], ranks=ranks)
    for (user_id, seat), old, (new,) in zip(seats.items(), before, teams, strict=True):
        skills[user_id] = RatingStep.objects.create(
            ladder=ladder,
            user_id=user_id,
            game=game,
            at=game.ended_at or game.created_at,
            mu=new.mu,
            sigma=new.sigma,
            games=old.games + 1,
        )
        _label(seat, old, skills[user_id].shown - old.shown)


def _last_step(ladder: Ladder, user_id: int) -> Skill:
    return RatingStep.objects.filter(ladder=ladder, user=user_id).last() or Rating()


def _label(seat: Seat, skill: Skill, change: int | None) -> None:
    seat.rating, seat.provisional, seat.rating_change = skill.shown, skill.provisional, change
    seat.save(update_fields=["rating", "provisional", "rating_change"])
