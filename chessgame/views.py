import chess
import chess.svg
from csp.decorators import csp_exempt
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.views.decorators.cache import cache_control


# Exempt because the drawings carry style attributes. They hold nothing from a user.
@csp_exempt()  # type: ignore[arg-type]
@login_not_required
@cache_control(public=True, max_age=30 * 24 * 3600)
def piece(request: HttpRequest, side: str, letter: str) -> HttpResponse:
    """Colin M. L. Burnett's artwork, which python-chess carries."""
    drawing = chess.svg.piece(chess.Piece.from_symbol(letter if side == "w" else letter.lower()))
    return HttpResponse(drawing, content_type="image/svg+xml")
