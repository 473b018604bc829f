from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.refusals import Invalid, Throttled
from club.base.transactions import writing

from ...studies import gate as study_gate
from ...studies import selectors as studies
from .. import access, store
from ..jobs import CHECK
from ..models import Puzzle, Solver, Source
from .drafts import Draft, checked_answers, from_tree

MOST_OWNED = 5000


def create(user: User, fields: dict[str, Any]) -> tuple[Puzzle, bool]:
    """Or corrects the one that they have made already. It says whether it is new."""
    with writing():
        Solver.objects.select_for_update().get_or_create(user=user)
        if Puzzle.objects.filter(owner=user, source=Source.OWN).count() >= MOST_OWNED:
            detail = _("You have %(most)d puzzles, which is the most. Delete some first.")
            raise Throttled(detail % {"most": MOST_OWNED})
        puzzle, is_new = store.add_once(Puzzle(source=Source.OWN, owner=user, **fields))
        if is_new:
            CHECK.schedule(str(puzzle.pk), user.pk)
        else:
            puzzle.prompt = fields["prompt"] or puzzle.prompt
            puzzle.other_answers = fields["other_answers"] or puzzle.other_answers
            puzzle.save(update_fields=["prompt", "other_answers"])
    return puzzle, is_new


def draft_of_chapter(user: User, study_id: str, chapter_id: str) -> Draft:
    study = studies.study_to_read(user, study_id)
    chapter = studies.find_chapter(study.id, chapter_id)
    return from_tree(chapter.rules, study_gate.tree_for(user, study, chapter), chapter.orientation)


def edit(
    puzzle_id: int,
    user: User,
    prompt: str | None = None,
    other_answers: Sequence[Sequence[str]] | None = None,
) -> Puzzle:
    """Its position and its solution stay, as pupils' results depend on them."""
    with writing():
        puzzle = own_puzzle(user, puzzle_id, lock=True)
        puzzle.prompt = puzzle.prompt if prompt is None else prompt
        if other_answers is not None:
            puzzle.other_answers = checked_answers(puzzle.fen, puzzle.solution, other_answers)
        puzzle.save(update_fields=["prompt", "other_answers"])
    return puzzle


def delete(puzzle_id: int, user: User) -> None:
    with writing():
        puzzle = own_puzzle(user, puzzle_id, lock=True)
        if item := puzzle.items.select_related("puzzle_set").first():
            detail = _("It is in the set “%(name)s”. Take it out of that first.")
            raise Invalid(detail % {"name": item.puzzle_set})
        puzzle.delete()


def own_puzzle(user: User, puzzle_id: int, *, lock: bool = False) -> Puzzle:
    puzzle = access.find_puzzle(user, puzzle_id)
    is_theirs = puzzle.is_made_by(user)
    permissions.require(is_theirs, _("Only the teacher who made a puzzle can change it."))
    if lock and not Puzzle.objects.select_for_update().filter(pk=puzzle.pk):
        raise access.no_such_puzzle()
    return puzzle
