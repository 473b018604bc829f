import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
views = get_wsgi_application()

# These import models, so they wait until Django is set up.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402

from club.games.sockets.routes import socket_routes  # noqa: E402
from club.server.body import WholeBody  # noqa: E402
from club.server.lanes import Lanes  # noqa: E402

application = ProtocolTypeRouter(
    {"http": WholeBody(Lanes(views)), "websocket": URLRouter(socket_routes)}
)
