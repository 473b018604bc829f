from csp.decorators import csp_exempt
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control

from .pieces import drawing


# Exempt because the drawings carry style attributes. They hold nothing from a user.
@csp_exempt()  # type: ignore[arg-type]
@login_not_required
@cache_control(public=True, max_age=30 * 24 * 3600)
def piece(request: HttpRequest, side: str, letter: str) -> HttpResponse:
    """For other programs. Parlour's pages take the pieces from the static files."""
    return HttpResponse(drawing(side, letter), content_type="image/svg+xml")
