"""The `parlour` command."""

import atexit
import gc
import io
import os
import shutil
import sys
import tempfile
from contextlib import suppress
from importlib import import_module
from pathlib import Path

# They need no server and no data folder.
OFFLINE = ("connect", "contest", "duel", "replay", "rerun", "starter")


def main() -> None:
    gc.disable()
    # Imported here because the computers' worker processes load this module, but need no Django.
    import django
    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

    # A name that the terminal cannot show must not cost a class its printed passwords.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    command = "".join(sys.argv[1:2])
    settings = "config.offline" if command in OFFLINE else "config.settings"
    os.environ["DJANGO_SETTINGS_MODULE"] = settings
    if command == "demo":
        _use_throwaway_data()
    try:
        import_module(settings)
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    django.setup(set_prefix=command not in OFFLINE)
    # What loading made lasts for ever, so collecting would only search it, then and at the exit.
    gc.freeze()
    gc.enable()
    execute_from_command_line()


def _use_throwaway_data() -> None:
    for name in ("DATABASE_URL", "REDIS_URL", "PARLOUR_URL", "PARLOUR_SECRET_KEY"):
        os.environ.pop(name, None)
    folder = os.environ["PARLOUR_DATA_DIR"] = tempfile.mkdtemp(prefix="parlour-demo-")
    atexit.register(_discard, Path(folder))


def _discard(folder: Path) -> None:
    """It is renamed first, as a thread that still runs would make its database again."""
    with suppress(OSError):
        folder = folder.rename(f"{folder}-ended")
    shutil.rmtree(folder, ignore_errors=True)
