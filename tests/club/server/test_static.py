"""Static files, against a real server."""

import re
from urllib.parse import urljoin

import pytest
from django.templatetags.static import static
from django.test import override_settings

from club.server import bundle
from tests.support.callers import HTTP
from tests.support.server import ROOT

REFERENCE = re.compile(r'(?:\bfrom |\bimport ?\(?|\burl\()"([^"]+)"')


def test_all_that_a_game_page_loads_is_kept_for_good_and_compressed(server):
    ana, ben = server.people(2)
    wanted, fetched = set(), set()
    for kind in ("chess", "crazy-eights"):
        url = f"{server.url}/games/{ana.create(kind, ben)['id']}"
        page = HTTP.get(url, headers={"Cookie": f"sessionid={ana.session}"}).text
        paths = re.findall(r'<(?:script|link|img|use) [^>]*(?:src|href)="([^"#]+)', page)
        wanted |= {urljoin(url, path) for path in paths if path != "/manifest.webmanifest"}
    while wanted:
        fetched.add(url := wanted.pop())
        answer = HTTP.get(url)
        assert answer.status_code == 200, url
        assert answer.headers["Cache-Control"] == "public, max-age=31536000, immutable", url
        assert answer.headers["Content-Encoding"] == "gzip"
        wanted |= {urljoin(url, path) for path in REFERENCE.findall(answer.text)} - fetched
    names = {url.rpartition("/")[2] for url in fetched}
    assert {"en.js", "squares.js", "wK.svg", "spades.svg"} <= names


def test_a_module_has_its_type_and_its_bytes_for_a_client_without_gzip(server):
    answer = HTTP.get(server.url + static("club/js/dom.js"), headers={"Accept-Encoding": ""})
    assert "javascript" in answer.headers["Content-Type"]
    assert "Content-Encoding" not in answer.headers
    assert answer.content == bundle.current().files["club/js/dom.js"]


@pytest.mark.parametrize(
    "path", ["0123456789ab/club/js/dom.js", "club/nothing.js", "club", "%2e%2e/config/settings.py"]
)
def test_another_releases_file_is_not_found_and_nor_is_anything_else(server, path):
    answer = HTTP.get(f"{server.url}/static/{path}")
    assert answer.status_code == 404
    assert answer.headers["Cache-Control"] == "no-store"


def test_an_address_without_the_fingerprint_is_checked_on_each_use(server):
    url = f"{server.url}/static/club/icons.svg"
    first = HTTP.get(url)
    assert first.headers["Cache-Control"] == "no-cache"
    assert HTTP.get(url, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    assert HTTP.get(url, headers={"If-None-Match": 'W/"older"'}).content == first.content
    assert HTTP.head(url).headers["Content-Length"] == first.headers["Content-Length"]
    assert HTTP.post(url).status_code == 405


def test_a_change_to_any_file_changes_every_address(tmp_path):
    def address_with(text):
        (tmp_path / "imported.js").write_text(text)
        bundle.current.cache_clear()
        return static("club/js/site.js")

    try:
        with override_settings(STATICFILES_DIRS=[tmp_path]):
            assert address_with("one") != address_with("two")
            assert address_with("one") == address_with("one")
    finally:
        bundle.current.cache_clear()


def test_no_style_sheet_needs_a_selector_that_older_firefox_lacks():
    sheets = list(ROOT.glob("*/static/**/*.css"))
    assert len(sheets) > 10
    assert [sheet.name for sheet in sheets if ":has(" in sheet.read_text()] == []
