"""Ratings follow from the rated games, in the order in which they ended."""

from datetime import datetime
from typing import Any

from openskill.models import PlackettLuce

from club.games import policy
from club.games.models import Game, Seat

from .jobs import RERATE
from .models import START, START_SIGMA, Ladder, Rating, RatingStep, Skill

# The scale nears Elo's only after hundreds of games: see tests/club/ratings/test_scale.py.
MODEL = PlackettLuce(mu=START, sigma=START_SIGMA, beta=100, tau=6)


def show_ratings(game: Game, **kwargs: Any) -> None:
    if game.rated:
        users = [seat.user_id for seat in game.seating]
        known = {r.user_id: r for r in Rating.objects.filter(ladder=game.kind, user__in=users)}
        for seat in game.seating:
            _label(seat, known.get(seat.user_id or 0) or Rating(), None)


def note_result(game: Game, **kwargs: Any) -> None:
    """Rate a game that has ended or been corrected. A job sees to its players' later games."""
    if not game.rated or game.started_at is None or game.ended_at is None:
        return
    ladder, _ = Ladder.objects.select_for_update().get_or_create(kind=game.kind)
    rate(game, ladder)
    users = [seat.user_id for seat in game.seating if seat.user_id]
    for user_id in users:
        copy_last_step(ladder, user_id)
    since = RatingStep.objects.filter(ladder=ladder, user__in=users, at__gte=game.ended_at)
    if since.exclude(game=game).exists():
        if ladder.redone_at is None or game.ended_at <= ladder.redone_at:
            ladder.redone_at, ladder.redone_game = game.ended_at, ""
            ladder.save()
        RERATE.schedule(game.kind)


def rate(game: Game, ladder: Ladder) -> None:
    """Work out one game's steps from those before it, under the ladder's lock."""
    RatingStep.objects.filter(game=game).delete()
    seats = {seat.user_id: seat for seat in game.seating if seat.user_id}
    before = [_skill_before(game, ladder, user_id) for user_id in seats]
    if not policy.counts_for_rating(game):
        for seat, old in zip(seats.values(), before, strict=True):
            _label(seat, old, None)
        return
    # Those who left come last; without winners, all who stayed tie.
    ranks = [0.0 if seat.won else 2.0 if seat.departed else 1.0 for seat in seats.values()]
    teams = MODEL.rate([[MODEL.rating(skill.mu, skill.sigma)] for skill in before], ranks=ranks)
    steps = []
    for (user_id, seat), old, (new,) in zip(seats.items(), before, teams, strict=True):
        step = RatingStep(ladder=ladder, user_id=user_id, game=game, at=_end_of(game))
        step.mu, step.sigma, step.games = new.mu, new.sigma, old.games + 1
        steps.append(step)
        _label(seat, old, step.shown - old.shown)
    RatingStep.objects.bulk_create(steps)


def copy_last_step(ladder: Ladder, user_id: int) -> None:
    skill = RatingStep.objects.filter(ladder=ladder, user=user_id).last() or Rating()
    values = {"mu": skill.mu, "sigma": skill.sigma, "games": skill.games}
    if not Rating.objects.filter(ladder=ladder, user=user_id).update(**values):
        Rating.objects.create(ladder=ladder, user_id=user_id, **values)


def _end_of(game: Game) -> datetime:
    return game.ended_at or game.created_at


def _skill_before(game: Game, ladder: Ladder, user_id: int) -> Skill:
    steps = RatingStep.objects.filter(ladder=ladder, user=user_id, at__lte=_end_of(game))
    return steps.exclude(at=_end_of(game), game__gte=game.pk).last() or Rating()


def _label(seat: Seat, skill: Skill, change: int | None) -> None:
    label = skill.shown, skill.provisional, change
    if label != (seat.rating, seat.provisional, seat.rating_change):
        seat.rating, seat.provisional, seat.rating_change = label
        seat.save(update_fields=["rating", "provisional", "rating_change"])
