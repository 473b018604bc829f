from collections.abc import Iterable

from django.utils.translation import gettext as _
from django.utils.translation import pgettext


def and_list(items: Iterable[object]) -> str:
    """`ana, ben and cai`, in the reader's language."""
    *others, last = [str(item) for item in items] or [""]
    if not others:
        return last
    comma = pgettext("between the items of a list", ", ")
    return _("%(others)s and %(last)s") % {"others": comma.join(others), "last": last}
