import re

from club.lab.starters import starters


def test_every_starter_downloads_from_the_guide_as_it_ships(ana):
    assert "/bots/guide" in ana.browser.get("/bots").text
    links = re.findall(r'href="/bots/starters/([^"]+)"', ana.browser.get("/bots/guide").text)
    assert sorted(links) == sorted(starters())
    for name, starter in starters().items():
        answer = ana.browser.get(f"/bots/starters/{name}")
        assert answer.content == starter.file.read_bytes()
        assert answer["Content-Disposition"] == f'attachment; filename="{name}"'


def test_no_other_file_downloads(ana):
    assert ana.browser.get("/bots/starters/__init__.py").status_code == 404
