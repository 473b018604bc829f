from django.utils.translation import gettext_lazy as _

from club.jobs.kinds import Kind
from club.jobs.queues import BULK

VERIFY = Kind(
    "verify", _("Verifying games"), BULK, "club.desk.checking.verify_some", 3, has_result=True
)
REBUILD = Kind(
    "rebuild", _("Rebuilding a game"), BULK, "club.desk.checking.rebuild", 3, has_result=True
)
REMOVE = Kind("remove", _("Removing a person"), BULK, "club.desk.removal.remove_some")
