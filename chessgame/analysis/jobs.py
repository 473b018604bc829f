from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

EVALUATE = Kind(
    "evaluate", _("An evaluation"), queues.ANALYSING, "chessgame.analysis.evaluating.look", tries=4
)
