from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

ADVANCE = Kind(
    "tournament", _("A tournament"), queues.PROMPT, "club.tournaments.running.progress.advance"
)
