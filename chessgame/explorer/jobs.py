from django.utils.translation import gettext_lazy as _

from club.jobs import queues
from club.jobs.kinds import Kind

COUNT = Kind(
    "count-game",
    _("Adding a game to the explorer"),
    queues.INDEXING,
    "chessgame.explorer.counting.count_one",
)
# A migration starts it.
COUNT_EARLIER = Kind(
    "count-games",
    _("Adding earlier games to the explorer"),
    queues.INDEXING,
    "chessgame.explorer.counting.count_earlier",
)
