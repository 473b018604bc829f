"""What a teacher holds back for a lesson."""

from collections.abc import Collection
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_noop

from club.accounts import audit
from club.accounts.models import User
from club.games.services import pauses

from ..models import SchoolClass
from .locking import changing

USUAL_MINUTES, MOST_MINUTES = 60, 8 * 60


def switch_off(
    class_id: str, user: User, off: Collection[str], minutes: int = USUAL_MINUTES
) -> SchoolClass:
    """These are off for so long, and everything else is on."""
    with changing(class_id, user) as school_class:
        was_off, school_class.switched_off = school_class.off_now, sorted(set(off))
        until = timezone.now() + timedelta(minutes=minutes)
        school_class.switched_off_until = until if off else None
        school_class.save()
        if school_class.switched_off != was_off:
            audit.log(user, school_class, gettext_noop("Changed what is switched off."))
    return school_class


def pause(class_id: str, user: User, paused: bool) -> SchoolClass:
    """It never ends by itself, as games may be adjourned to the next lesson."""
    with changing(class_id, user) as school_class:
        if paused != (school_class.paused_at is not None):
            school_class.paused_at = timezone.now() if paused else None
            school_class.save()
            pauses.settle()
            if paused:
                audit.log(user, school_class, gettext_noop("Paused its clocks."))
            else:
                audit.log(user, school_class, gettext_noop("Resumed its clocks."))
    return school_class
