from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

THINK = Kind("think", _("A computer’s move"), queues.THINKING, "club.games.referee.thinker.think")
