from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

RERATE = Kind("rerate", _("Working ratings out again"), queues.BULK, "club.ratings.redoing.redo")
