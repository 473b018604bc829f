from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

REVIEW = Kind("review", _("A review"), queues.SPARE, "chessgame.review.reviewer.review", tries=8)
IMPORT = Kind(
    "import",
    _("An import"),
    queues.BULK,
    "chessgame.pgn.importing.import_some",
    tries=3,
    has_result=True,
)
DELETE_IMPORTS = Kind(
    "delete-imports",
    _("Deleting imported games"),
    queues.BULK,
    "chessgame.pgn.deleting.delete_some",
    tries=3,
    has_result=True,
)
