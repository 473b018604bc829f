from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from club.base.refusals import Invalid, Refusal
from club.server.middleware import ForPages

from .error_pages import refuse


class PageRefusals(ForPages):
    """What the API's own parsing and error handling do, for pages and the admin."""

    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        # The admin hands the address and its forms to the database, and PostgreSQL takes no NUL.
        fields = (*request.GET.lists(), *request.POST.lists())
        if any("\0" in text for _name, texts in fields for text in texts) or "\0" in request.path:
            detail = _("The address or the form has a NUL character in it.")
            return refuse(request, Invalid(detail), _("That did not work"))
        return None

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return (
            refuse(request, error, _("That did not work")) if isinstance(error, Refusal) else None
        )
