import threading
from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.urls import reverse
from django.utils.module_loading import import_string

from club.accounts.services import issue_organiser_code
from club.base.commands import ParlourCommand
from club.games.referee.timekeeper import Timekeeper
from club.jobs.loops import keep_calling
from club.jobs.runner import Runner
from club.ops import tenancy
from club.ops.jobs import CLEAN_UP
from club.server import addresses, daphne

ADDRESS_SECONDS = 3


class Command(ParlourCommand):
    help = "Migrate the database, then serve Parlour and run its clocks and jobs."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets your network in")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        if not 0 <= port <= 65535:
            raise CommandError(f"A port is a number up to 65535, not {port}.")
        host = host.strip("[]") or "127.0.0.1"
        timekeeper, runner, stopping = Timekeeper(), Runner(), threading.Event()

        def ready(bound_port: int) -> None:
            self.reach = addresses.Reach(host, bound_port)
            self.reach.update()
            timekeeper.start(alone)
            CLEAN_UP.schedule()
            runner.start(alone)
            self.greet(host, bound_port)
            if not addresses.is_loopback(host):
                keep_calling("addresses", lambda: self.follow_addresses(stopping), stopping)

        try:
            with tenancy.serving() as alone:
                daphne.run(import_string(settings.ASGI_APPLICATION), host, port, ready)
        except (daphne.CannotListen, tenancy.Occupied) as error:
            raise CommandError(error) from None
        finally:
            stopping.set()
            timekeeper.stop()
            runner.stop()

    def follow_addresses(self, stopping: threading.Event) -> None:
        if not stopping.wait(ADDRESS_SECONDS):
            for lan_url in self.reach.update():
                self.stdout.write(f"On your network: {lan_url}")
                self.stdout.flush()

    def greet(self, host: str, port: int) -> None:
        here = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        url = f"http://{addresses.in_url(here)}:{port}"
        lines = [f"Parlour is running at {url}"]
        lines += [f"On your network: {lan_url}" for lan_url in self.reach.lan_urls]
        if settings.PUBLIC_URL:
            lines.append(f"Public address: {settings.PUBLIC_URL}")
        lines.append(f"Data folder: {settings.DATA_DIR}")
        if code := issue_organiser_code():
            link = (settings.PUBLIC_URL or url) + reverse("first-organiser", args=[code])
            lines.append(f"Create the organiser's account with this one-time link: {link}")
        self.stdout.write("\n".join(lines))
        self.stdout.flush()
