"""What was got wrong comes back, at the intervals that FSRS gives."""

from datetime import UTC, date, datetime, time

import fsrs
from django.db.models import Count, Q, QuerySet

from club.accounts.models import Club, User

from ..models import Attempt, Card, Source

# Whole days only: a puzzle that came back within minutes would be remembered, not solved.
SCHEDULER = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=365, enable_fuzzing=False
)
# So that a backlog never looks like a punishment. The rest wait for the following days.
MOST_A_DAY = 10


def note(attempt: Attempt, today: date) -> None:
    """Once it is decided. Solving one that was not due yet changes nothing."""
    if attempt.puzzle.source == Source.CLUB and attempt.puzzle.owner_id != attempt.user_id:
        return
    card = Card.objects.filter(user=attempt.user_id, puzzle=attempt.puzzle).first()
    is_due = card is not None and card.due <= today
    if not (attempt.missed or is_due):
        return
    card = card or Card(user_id=attempt.user_id, puzzle=attempt.puzzle)
    _review(card, fsrs.Rating.Again if attempt.missed else fsrs.Rating.Good, today)
    card.practised = today if is_due else card.practised
    card.save()


def count_for_today(user: User) -> int:
    today = Club.get().today()
    counts = Card.objects.filter(user=user).aggregate(
        due=Count("pk", filter=Q(due__lte=today)), done=Count("pk", filter=Q(practised=today))
    )
    return int(max(0, min(counts["due"], MOST_A_DAY - counts["done"])))


def due_today(user: User) -> QuerySet[Card]:
    """The latest first, so that yesterday's game does not wait behind last year's."""
    cards = Card.objects.filter(user=user, due__lte=Club.get().today())
    return cards.order_by("-due", "pk")[: count_for_today(user)]


def _review(card: Card, rating: fsrs.Rating, today: date) -> None:
    known = fsrs.Card(
        card_id=0,
        state=fsrs.State.Review if card.reviewed else fsrs.State.Learning,
        stability=card.stability,
        difficulty=card.difficulty,
        last_review=_moment(card.reviewed) if card.reviewed else None,
    )
    known, _ = SCHEDULER.review_card(known, rating, _moment(today))
    card.stability, card.difficulty = known.stability, known.difficulty
    card.due, card.reviewed = known.due.date(), today


def _moment(day: date) -> datetime:
    return datetime.combine(day, time.min, UTC)
