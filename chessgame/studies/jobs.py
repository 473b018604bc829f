from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

IMPORT = Kind(
    "import-study",
    _("An import into a study"),
    queues.BULK,
    "chessgame.studies.importing.import_some",
    tries=3,
    has_result=True,
)
REMOVE = Kind(
    "remove-studies",
    _("Deleting a person’s studies"),
    queues.BULK,
    "chessgame.studies.removal.delete_studies",
)
