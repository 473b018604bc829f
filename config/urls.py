from django.contrib import admin
from django.urls import include, path, re_path
from drf_spectacular.views import SpectacularJSONAPIView

from club.accounts.api import Me, OwnProfile
from club.accounts.manifest import favicon
from club.api import error_pages
from club.games.registry import game_routes
from club.ops.health import healthz

admin.autodiscover()

urlpatterns = [
    path("api/v1/", include("club.games.api.urls")),
    path("healthz", healthz),
    path("favicon.ico", favicon),
    path("api/v1/me", Me.as_view()),
    path("api/v1/me/profile", OwnProfile.as_view()),
    path("api/v1/schema", SpectacularJSONAPIView.as_view(), name="schema"),
    path("admin/desk/", include("club.desk.urls")),
    path("admin/", admin.site.urls),
    path("", include("club.accounts.urls")),
    path("", include("club.bots.urls")),
    path("", include("club.classes.lists.urls")),
    path("", include("club.classes.urls")),
    path("", include("club.games.urls")),
    path("", include("club.ratings.urls")),
    path("", include("club.tournaments.urls")),
    *game_routes(),
    # Spelled out, so that the API answers in JSON with debugging on as well.
    re_path(r"^api/", error_pages.no_such_call),
]

handler400 = error_pages.bad_request
handler403 = error_pages.forbidden
handler404 = error_pages.not_found
handler500 = error_pages.server_error
