import os
from typing import Any

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")
views = get_wsgi_application()

# These import models, so they wait until Django is set up.
from channels.routing import ProtocolTypeRouter, URLRouter  # noqa: E402
from django.urls import get_resolver, re_path  # noqa: E402

from chessgame import openings  # noqa: E402
from chessgame.lichess.challenge_stream import KeptAlive  # noqa: E402
from club.games.registry import game_sockets, game_streams  # noqa: E402
from club.games.sockets.routes import socket_routes  # noqa: E402
from club.server import bundle  # noqa: E402
from club.server.body import WholeBody  # noqa: E402
from club.server.bridge import Bridge  # noqa: E402
from club.server.waiting import LongPolls  # noqa: E402

# Loaded now, or the first request would load them on the event loop.
get_resolver().check()
bundle.current()
openings.catalogue()

ordinary: Any = KeptAlive(LongPolls(Bridge(views)))
http: Any = URLRouter([*game_streams(), re_path("", ordinary)])
sockets = URLRouter([*game_sockets(), *socket_routes])
application = ProtocolTypeRouter({"http": WholeBody(http), "websocket": sockets})
