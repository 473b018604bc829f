"""The `parlour` command."""

import os
import sys
from importlib import import_module


def main() -> None:
    # Imported here because the computers' worker processes load this module, but need no Django.
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    try:
        import_module("config.settings")
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    execute_from_command_line()
