"""The `parlour` command, with Django's own ASGI handler in place of the lanes."""

import os
import sys

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    from django.conf import settings
    from django.core.asgi import get_asgi_application
    from django.core.management import execute_from_command_line

    # Each request has a new thread, so Django's manual says not to keep connections.
    settings.DATABASES["default"]["CONN_MAX_AGE"] = 0
    # Daphne must install its reactor before anything else does.
    import club.server.daphne  # noqa: F401
    from config.asgi import application

    application.application_mapping["http"] = get_asgi_application()
    execute_from_command_line(sys.argv)
