import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.programs import need

LAPTOP = {"viewport": {"width": 1366, "height": 768}}
PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
QUIET = ["--disable-background-networking", "--disable-component-update", "--no-proxy-server"]

expect.set_options(timeout=15_000)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that needs a browser is slow, but for the few that are marked `quick`."""
    for item in items:
        if "chromium" in item.fixturenames and not item.get_closest_marker("quick"):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="package")
def chromium():
    path = need(os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def complaints():
    """What the pages said on the console, CSP violations included. It must end up empty."""
    heard = []
    yield heard
    assert heard == []


@pytest.fixture
def visit(chromium, server, complaints):
    """Opens a path or a game in a browser of its own, logged in as `person` unless that is None."""
    contexts = []

    def open_page(person, where="/", device=LAPTOP, **options):
        url = person.server.url if person else server.url
        context = chromium.new_context(base_url=url, **{**device, **options})
        contexts.append(context)
        context.set_default_timeout(15_000)
        if person:
            context.add_cookies([{"name": "sessionid", "value": person.session, "url": url}])
        page = context.new_page()
        page.on("pageerror", lambda error: complaints.append(error.stack))
        page.on("console", lambda m: m.type in ("error", "warning") and complaints.append(m.text))
        if where:
            page.goto(where if isinstance(where, str) else f"/games/{where['id']}")
        return page

    yield open_page
    for context in contexts:
        context.close()
