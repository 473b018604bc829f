"""The club's name and icon, for a browser's tab and a phone's home screen."""

from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.templatetags.static import static
from django.views.decorators.cache import cache_control

from .models import Club

# --paper and --surface in tokens.css.
BACKGROUND, BAR = "#f6f0e4", "#fffdf8"


@login_not_required
@cache_control(max_age=600)
def manifest(request: HttpRequest) -> HttpResponse:
    club = Club.get()
    icons = [
        {
            # With no fingerprint, as a home screen keeps the address through upgrades.
            "src": f"/static/club/crests/{club.crest}-{side}.png",
            "sizes": f"{side}x{side}",
            "type": "image/png",
            "purpose": purpose,
        }
        for side in (192, 512)
        for purpose in ("any", "maskable")
    ]
    app = {
        "id": "/",
        "name": club.title,
        "short_name": club.title,
        "start_url": "/",
        "display": "standalone",
        "background_color": BACKGROUND,
        "theme_color": BAR,
        "icons": icons,
    }
    return JsonResponse(app, content_type="application/manifest+json")


@login_not_required
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static(f"club/crests/{Club.get().crest}.svg"))
