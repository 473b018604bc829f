"""The real server on the event loop that it has on Windows: `select()`, with its limit there."""

import os
import select
import selectors

import django

from config.cli import main

FD_SETSIZE = 512


class WindowsSelector(selectors.SelectSelector):
    def _select(self, readers, writers, _, timeout):
        if max(len(readers), len(writers)) > FD_SETSIZE:
            raise ValueError("too many file descriptors in select()")
        return select.select(readers, writers, [], timeout)


if __name__ == "__main__":
    selectors.DefaultSelector = WindowsSelector
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from club.server import crowding

    # However slow the tests' machine is.
    crowding.UNUSED_SECONDS = 60
    main()
