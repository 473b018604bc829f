"""The real server with a few views that misbehave, and waits that a test can sit through."""

import os
import time
from itertools import repeat
from pathlib import Path

import django
from django.contrib.auth.decorators import login_not_required
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path

from config.cli import main


@login_not_required
def endless(request):
    return StreamingHttpResponse(repeat(bytes(10_000)))


@login_not_required
def broken(request):
    def parts():
        yield from repeat(bytes(100_000), 2)
        raise ValueError("half way")

    return StreamingHttpResponse(parts())


@login_not_required
def stuck(request):
    print("stuck", flush=True)
    while not Path("go-on").exists():
        time.sleep(0.05)
    return HttpResponse()


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    django.setup()
    from club.server import daphne, guards, process
    from config.urls import urlpatterns

    urlpatterns += [path("endless", endless), path("broken", broken), path("stuck", stuck)]
    daphne.PING_SECONDS = guards.STALLED_SECONDS = 1
    process.LAST_WORDS_SECONDS = 600
    main()
