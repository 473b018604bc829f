"""Adding, changing, moving and deleting chapters."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db.models import F, Max
from django.utils.translation import gettext as _

from club.accounts.models import User
from club.base.refusals import Invalid, TooLarge
from club.base.wording import say
from club.games.playable import Json

from ...analysis.boards import open_position
from ...models import refusing_illegal
from ...trees import edits as tree_edits
from ...trees.limits import OverLimit, check_limits
from ...trees.tree import Node, flatten, grow
from .. import gate
from ..lessons.services import leave_deleted
from ..models import SIDES, Chapter, Study
from ..selectors import find_chapter
from .locking import Stale, changing

MOST_CHAPTERS = 100


def require_room(chapters: int) -> None:
    if chapters > MOST_CHAPTERS:
        detail = _("A study may have at most %(most)d chapters. Begin another.")
        raise TooLarge(detail % {"most": MOST_CHAPTERS})


def draft(
    rules: str = "standard", position: str = "", nodes: Sequence[Json] = (), **settings: object
) -> Chapter:
    """Unsaved, and with every move checked. Call it before the transaction, as that takes time."""
    game = open_position(rules, position)
    root = Node.of(game)
    with _refusing("nodes"):
        tree_edits.build(rules, root, nodes)
        check_limits(root)
    usual = {"orientation": SIDES[game.board.side]}
    return Chapter(rules=rules, nodes=flatten(root), **usual | settings)


def append(study: Study, chapter: Chapter) -> Chapter:
    """To a study that is locked, or new."""
    count = study.chapters.count()
    require_room(count + 1)
    chapter.study = study
    chapter.place = (study.chapters.aggregate(last=Max("place"))["last"] or 0) + 1
    chapter.name = chapter.name or _("Chapter %(number)d") % {"number": count + 1}
    chapter.save(force_insert=True)
    return chapter


def add(study_id: str, user: User, chapter: Chapter) -> Study:
    with changing(study_id, user) as study:
        append(study, chapter)
    return study


def edit(
    study_id: str,
    chapter_id: str,
    user: User,
    version: int,
    edits: Sequence[Json] = (),
    **settings: object,
) -> Chapter:
    """All of it or nothing."""
    with changing(study_id, user) as study:
        chapter = _as_seen(study, chapter_id, version)
        root = grow(chapter.nodes)
        with _refusing("edits"):
            for each in edits:
                tree_edits.apply(chapter.rules, root, each)
            check_limits(root)
        for name, value in settings.items():
            setattr(chapter, name, value)
        chapter.nodes, chapter.version = flatten(root), chapter.version + 1
        chapter.save(force_update=True)
    return chapter


def move(study_id: str, chapter_id: str, user: User, number: int) -> Study:
    """It becomes the chapter of that number, or the last."""
    with changing(study_id, user) as study:
        moved = find_chapter(study.id, chapter_id).id
        order = list(study.chapters.exclude(pk=moved).values_list("pk", flat=True))
        order.insert(number - 1, moved)
        # Out of the way first, as no two may share a place even for a moment.
        last = study.chapters.aggregate(last=Max("place"))["last"]
        study.chapters.update(place=F("place") + last)
        placed = [Chapter(pk=pk, place=place) for place, pk in enumerate(order, 1)]
        Chapter.objects.bulk_update(placed, ["place"])
    return study


def delete(study_id: str, chapter_id: str, user: User, version: int) -> Study:
    with changing(study_id, user) as study:
        chapter = _as_seen(study, chapter_id, version)
        if study.chapters.count() == 1:
            raise Invalid(_("This is the study’s only chapter. Delete the study instead."))
        chapter.delete()
        leave_deleted(study, chapter_id)
    return study


def _as_seen(study: Study, chapter_id: str, version: int) -> Chapter:
    chapter = find_chapter(study.id, chapter_id)
    if version != chapter.version:
        detail = _("The chapter was changed somewhere else meanwhile. Look at it again.")
        raise Stale(detail, chapter=gate.full_chapter(chapter))
    return chapter


@contextmanager
def _refusing(field: str) -> Iterator[None]:
    try:
        with refusing_illegal():
            yield
    except OverLimit as error:
        raise TooLarge(say(error)) from None
    except tree_edits.NoSuchPath as error:
        raise Invalid.field(field, say(error)) from None
