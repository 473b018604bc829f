from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

SECOND_OPINION = Kind(
    "second-opinion",
    _("A second opinion on a card game"),
    queues.ANALYSING,
    "cardgame.reviews.work_out",
    tries=3,
    has_result=True,
)
