"""Making and changing sets."""

import random
from collections.abc import Sequence
from functools import partial
from statistics import median

from django.utils.text import capfirst
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Invalid, Throttled
from club.base.transactions import writing
from club.classes.models import SchoolClass
from club.classes.selectors import class_run_by

from .. import access
from ..models import Item, Puzzle, PuzzleSet, Solver, Source
from ..models.solver import START
from ..solving.picking import nearest
from ..solving.ratings import HIGHEST
from ..themes import DIFFICULTIES, THEMES
from .selectors import puzzles_in, set_to_change

MOST_PUZZLES, USUAL_SIZE, MOST_SETS = 50, 8, 500
# Each puzzle is the clearest of so many.
CHOICE = 5


def create(
    user: User,
    name: str = "",
    *,
    puzzles: Sequence[int] | None = None,
    own_mistakes: bool = False,
    theme: str = "",
    difficulty: str = "",
    for_class: str = "",
    size: int = USUAL_SIZE,
) -> PuzzleSet:
    """By hand, of each pupil's own mistakes, or else by theme and difficulty."""
    if own_mistakes:
        name, puzzles = name or _("Your own mistakes"), []
    elif puzzles is None:
        words = THEMES.get(theme)
        name = name or str(capfirst(words.plural or words.title) if words else _("Mixed puzzles"))
        school_class = class_run_by(user, for_class) if for_class else None
        puzzles = _choose(theme, difficulty, size, school_class)
    with writing():
        if PuzzleSet.objects.filter(owner=user).count() >= MOST_SETS:
            detail = _("You have %(most)d sets, which is the most. Delete some first.")
            raise Throttled(detail % {"most": MOST_SETS})
        made = PuzzleSet.objects.create(
            owner=user, name=name or _("Chosen puzzles"), own_mistakes=size * own_mistakes
        )
        _fill(made, user, puzzles)
    return made


def edit(
    set_id: str,
    user: User,
    *,
    name: str = "",
    puzzles: Sequence[int] | None = None,
    add: Sequence[int] = (),
    remove: Sequence[int] = (),
) -> PuzzleSet:
    with writing():
        found = set_to_change(user, set_id, lock=True)
        before = [puzzle.pk for puzzle in puzzles_in(found)]
        wanted = dict.fromkeys([*(before if puzzles is None else puzzles), *add])
        after = [each for each in wanted if each not in remove]
        if after != before:
            if found.own_mistakes:
                raise Invalid(_("A set of pupils’ own mistakes has no other puzzles."))
            _require_not_given(found)
            _fill(found, user, after)
        found.name = name or found.name
        found.save()
    return found


def delete(set_id: str, user: User) -> None:
    with writing():
        found = set_to_change(user, set_id, lock=True)
        _require_not_given(found)
        found.delete()


def _require_not_given(puzzle_set: PuzzleSet) -> None:
    if homework := puzzle_set.given.select_related("school_class").first():
        detail = _("%(name)s has this set as homework. Withdraw that first, or make a new set.")
        raise Invalid(detail % {"name": homework.school_class})


def _fill(puzzle_set: PuzzleSet, user: User, puzzle_ids: Sequence[int]) -> None:
    ids = list(dict.fromkeys(puzzle_ids))
    if len(ids) > MOST_PUZZLES:
        detail = _("A set may have at most %(most)d puzzles.") % {"most": MOST_PUZZLES}
        raise Invalid.field("puzzles", detail)
    # So that none is deleted meanwhile.
    list(Puzzle.objects.select_for_update(no_key=True).filter(pk__in=ids).order_by("pk"))
    if any(access.find_puzzle(user, each).source == Source.CLUB for each in ids):
        detail = _("A person’s mistakes are private. Give “each pupil’s own mistakes” instead.")
        raise Invalid.field("puzzles", detail)
    puzzle_set.items.all().delete()
    Item.objects.bulk_create(
        Item(puzzle_set=puzzle_set, place=place, puzzle_id=each) for place, each in enumerate(ids)
    )


def _choose(theme: str, difficulty: str, size: int, school_class: SchoolClass | None) -> list[int]:
    """Easiest first. With no difficulty they suit the class. If they can, they are new to it."""
    pupils = list(school_class.pupils.values_list("pk", flat=True)) if school_class else []
    if band := DIFFICULTIES.get(difficulty):
        (low, high), within = band.usual, (band.low, band.high)
    else:
        ratings = Solver.objects.filter(user__in=pupils).values_list("rating", flat=True)
        level = round(median(list(ratings) or [START]))
        low, high, within = level - 200, level + 50, (0, HIGHEST)
    found: list[Puzzle] = []
    for _place in range(size):
        rating, taken = random.randint(low, high), [puzzle.pk for puzzle in found]
        around = partial(nearest, rating, theme, CHOICE, taken, within=within)
        ids = around(pupils) or around()
        near = Puzzle.objects.filter(pk__in=ids)
        found += sorted(near, key=lambda each: (_is_muddled(each, theme), ids.index(each.pk)))[:1]
    if not found:
        detail = _("There are no such puzzles here. Choose another theme or difficulty.")
        raise Invalid.field("theme", detail)
    return [puzzle.pk for puzzle in sorted(found, key=lambda puzzle: puzzle.rating)]


def _is_muddled(puzzle: Puzzle, theme: str) -> bool:
    """A fork on the way to mate is a poor lesson on forks."""
    return bool(theme) and "mate" not in theme.lower() and "mate" in puzzle.themes.split()
