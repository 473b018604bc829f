from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse
from django.utils.module_loading import import_string

from club.accounts.services import issue_organiser_code
from club.base.commands import ParlourCommand
from club.games.referee.timekeeper import Timekeeper
from club.jobs.runner import Runner
from club.ops import tenancy
from club.ops.jobs import CLEAN_UP
from club.server import addresses, daphne


class Command(ParlourCommand):
    help = "Migrate the database, then serve Parlour and run its clocks and jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"A port is a number up to 65535, not {port}.")
        host = host.strip("[]") or "127.0.0.1"
        settings.ALLOWED_HOSTS += addresses.own_hosts(host)
        timekeeper, runner = Timekeeper(), Runner()

        def ready(bound_port: int) -> None:
            timekeeper.start(alone)
            CLEAN_UP.schedule()
            runner.start(alone)
            self.greet(host, bound_port)

        try:
            with tenancy.serving() as alone:
                daphne.run(import_string(settings.ASGI_APPLICATION), host, port, ready)
        except (daphne.CannotListen, tenancy.Occupied) as error:
            raise CommandError(error) from None
        finally:
            timekeeper.stop()
            runner.stop()

    def greet(self, host: str, port: int) -> None:
        here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://{addresses.in_url(here)}:{port}"
        lines = [f"Parlour is running at {url}"]
        lan_urls = [f"http://{lan}:{port}" for lan in addresses.lan_addresses(host)]
        lines += [f"On your network: {lan_url}" for lan_url in lan_urls]
        settings.LAN_URL = next(iter(lan_urls), "")
        if settings.PUBLIC_URL:
            lines.append(f"Public address: {settings.PUBLIC_URL}")
        lines.append(f"Data folder: {settings.DATA_DIR}")
        if code := issue_organiser_code():
            link = (settings.PUBLIC_URL or url) + reverse("first-organiser", args=[code])
            lines.append(f"Create the organiser's account with this one-time link: {link}")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
