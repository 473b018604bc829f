from collections.abc import Mapping

from django.http import HttpRequest

from .names import fold


def attempted_name(request: HttpRequest, credentials: Mapping[str, str] | None) -> str:
    """Folded, or every way of capitalising a name would get its own five tries."""
    return fold((credentials or request.POST).get("username", ""))[:255]
