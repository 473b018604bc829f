"""How far each person has come."""

from collections.abc import Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import NotFound
from club.base.transactions import writing
from club.games.models import Game
from club.games.services import tables

from ..models import HostedChess
from ..tactics.answers import SOLVED
from .models import MOST_STARS, DoneStep
from .path import GAME, GAME_LEVEL, STAGES, STEPS, Stage, Step
from .walking import Walk


class Path(NamedTuple):
    # By the id of each step that is done.
    stars: dict[str, int]

    @property
    def done(self) -> int:
        return len(self.stars)

    @property
    def size(self) -> int:
        return len(STEPS) + 1

    @property
    def has_played(self) -> bool:
        return GAME in self.stars

    @property
    def next_step(self) -> Step | None:
        return next((step for step in STEPS.values() if step.id not in self.stars), None)

    @property
    def stage(self) -> Stage | None:
        """The one that they have come to."""
        step = self.next_step
        return stage_of(step) if step else None

    def stars_in(self, stage: Stage) -> int:
        """The mean of its steps', once they are all done."""
        found = [self.stars.get(step.id, 0) for step in stage.steps]
        return round(sum(found) / len(found)) if all(found) else 0


def find_step(step_id: str) -> Step:
    if step_id not in STEPS:
        raise NotFound(_("There is no such step."))
    return STEPS[step_id]


def stage_of(step: Step) -> Stage:
    return next(stage for stage in STAGES if step in stage.steps)


def paths_of(people: Sequence[User]) -> dict[int, Path]:
    paths = {person.pk: Path({}) for person in people}
    for done in DoneStep.objects.filter(user__in=people):
        paths[done.user_id].stars[done.step] = done.stars
    return paths


def path_of(user: User) -> Path:
    return paths_of([user])[user.pk]


def try_moves(user: User, step: Step, moves: Sequence[str]) -> Walk:
    walk = Walk(step, moves)
    if walk.status == SOLVED:
        with writing():
            _note(user, step.id, walk.score)
    return walk


def start_game(user: User) -> Game:
    with writing():
        _note(user, GAME, MOST_STARS)
        seats = [user.username, f"computer:{GAME_LEVEL}"]
        return tables.create(user, HostedChess.slug, seats, options={"rules": "standard"})


def _note(user: User, step_id: str, stars: int) -> None:
    done, _is_new = DoneStep.objects.get_or_create(
        user=user, step=step_id, defaults={"stars": stars}
    )
    DoneStep.objects.filter(pk=done.pk, stars__lt=stars).update(stars=stars)
