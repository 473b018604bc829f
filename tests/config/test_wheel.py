import re
import subprocess
import sys
import zipfile
from functools import partial

import pytest

from tests.support.callers import HTTP
from tests.support.server import ROOT, Server

pytestmark = [pytest.mark.slow, pytest.mark.own_database]
run = partial(subprocess.run, check=True)


def built_wheel(folder):
    run([sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT])
    return next(folder.glob("*.whl"))


def test_the_wheel_carries_every_template_and_static_file(tmp_path):
    with zipfile.ZipFile(built_wheel(tmp_path)) as wheel:
        carried = set(wheel.namelist())
    files = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("[!.]*/static/**/*.*")]
    assert len(files) > 50
    assert {path.relative_to(ROOT).as_posix() for path in files} - carried == set()


@pytest.mark.parametrize(
    "source", [built_wheel, lambda _: f"git+{ROOT.as_uri()}"], ids=["wheel", "git"]
)
def test_an_installed_parlour_plays_both_games_with_styled_pages_and_admin(tmp_path, source):
    run([sys.executable, "-m", "venv", tmp_path / "env"])
    pins = ["--constraint", ROOT / "constraints.txt"]
    run([tmp_path / "env/bin/pip", "install", "--quiet", *pins, source(tmp_path)])
    server = Server(tmp_path / "club")
    server.program = [tmp_path / "env/bin/parlour"]
    try:
        (ana,) = server.start().enrol("ana", organiser=True)
        games = [ana.create(kind, "computer:1") for kind in ("chess", "crazy-eights")]
        while ana.get("games", status="playing")["results"]:
            for view in ana.get("turns", wait=1)["results"]:
                ana.act(view, view["legal_actions"][0])
        assert [ana.view(game)["status"] for game in games] == ["finished"] * 2
        for path in ("/admin/", "/bots/api", *(f"/games/{game['id']}" for game in games)):
            page = HTTP.get(server.url + path, headers={"Cookie": f"sessionid={ana.session}"})
            assets = re.findall(r'"(/static/[^"]+)"', page.raise_for_status().text)
            assert {HTTP.get(server.url + asset).status_code for asset in assets} == {200}
    finally:
        server.stop()
