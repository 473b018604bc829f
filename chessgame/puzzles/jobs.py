from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

# There is one, which works through the backlog.
FIND_MISTAKES = Kind(
    "find-mistakes",
    _("Looking for puzzles in games"),
    queues.SPARE,
    "chessgame.puzzles.mistakes.reviewing.review_some",
)
CHECK = Kind(
    "check-puzzle",
    _("Checking a puzzle"),
    queues.SPARE,
    "chessgame.puzzles.own.checking.check",
    tries=8,
)
IMPORT = Kind(
    "import-puzzles",
    _("An import of puzzles"),
    queues.BULK,
    "chessgame.puzzles.own.importing.import_all",
    tries=3,
    has_result=True,
)
REMOVE = Kind(
    "remove-puzzles",
    _("Deleting a person’s puzzles"),
    queues.BULK,
    "chessgame.puzzles.removal.delete_record",
)
