import logging
from typing import Any

from django.utils.translation import gettext
from rest_framework import exceptions
from rest_framework.response import Response

from club.base import refusals
from club.base.transactions import is_outage

logger = logging.getLogger(__name__)


def as_refusal(error: Exception) -> refusals.Refusal | None:
    """The documented error for an exception, or None if it is a bug."""
    match error:
        case refusals.Refusal():
            return error
        case exceptions.NotAuthenticated():
            return refusals.NotAuthenticated(
                gettext("Log in, or send `Authorization: Bearer TOKEN`.")
            )
        case exceptions.AuthenticationFailed():
            return refusals.NotAuthenticated(
                gettext("The token is wrong or revoked. Make a new one.")
            )
        case exceptions.PermissionDenied():
            return refusals.Forbidden(str(error.detail))
        case exceptions.MethodNotAllowed():
            # Translators: the problem is a sentence such as: Method "PUT" not allowed.
            detail = gettext("%(problem)s The Allow header lists those that are.")
            return refusals.WrongMethod(detail % {"problem": error.detail})
        case _ if is_outage(error):
            logger.error("The database failed: %s", error)
            return refusals.Unavailable(gettext("The database cannot be used just now. Try again."))
    return None


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    refusal = as_refusal(error)
    if refusal is None:
        return None
    return Response(refusal.as_json(), status=refusal.status, headers=refusal.headers)
