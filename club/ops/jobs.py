from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

CLEAN_UP = Kind("clean-up", _("Cleaning up"), queues.BULK, "club.ops.cleaning.clean_up")
