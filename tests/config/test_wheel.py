import re
import subprocess
import sys
import zipfile
from functools import partial

import pytest

from club.lab.starters import starters
from tests.support.callers import HTTP
from tests.support.lab import CARDS, Lab
from tests.support.programs import need
from tests.support.server import ROOT, Server

pytestmark = [pytest.mark.slow, pytest.mark.own_database]
run = partial(subprocess.run, check=True)


def built_wheel(folder):
    run([sys.executable, "-m", "build", "--wheel", "--outdir", folder, ROOT])
    return next(folder.glob("*.whl"))


def test_the_wheel_carries_every_template_static_file_and_starter(tmp_path):
    with zipfile.ZipFile(built_wheel(tmp_path)) as wheel:
        carried = set(wheel.namelist())
    files = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("[!.]*/static/**/*.*")]
    files += [starter.file for starter in starters().values()]
    files.append(ROOT / "chessgame/puzzles/database/starter.csv")
    assert len(files) > 50
    assert {path.relative_to(ROOT).as_posix() for path in files} - carried == set()


@pytest.fixture(scope="module", params=["wheel", "git"])
def installed(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    source = built_wheel(folder) if request.param == "wheel" else f"git+{ROOT.as_uri()}"
    run([sys.executable, "-m", "venv", folder / "env"])
    pins = ["--constraint", ROOT / "constraints.txt"]
    run([folder / "env/bin/pip", "install", "--quiet", *pins, source])
    return [folder / "env/bin/parlour"]


def test_an_installed_parlour_holds_a_contest_and_hides_its_levels(tmp_path, installed):
    need("bwrap")
    lab = Lab(tmp_path)
    lab.program = installed
    lab.run("starter", "cards_search.py")
    source = (tmp_path / "cards_search.py").read_text()
    lab.write("all/honest.py", source)
    lab.write("all/asker.py", f"import cardgame.computer\n{source}")
    rows = lab.contest("all", *CARDS, "--games", 2, "--baselines", 1, "--move-time", 10)
    assert rows["honest"]["faults"] == "0"
    assert "No module named 'cardgame.computer'" in rows["asker"]["problem"]


def test_an_installed_parlour_plays_both_games_with_styled_pages_and_admin(tmp_path, installed):
    server = Server(tmp_path / "club")
    server.program = installed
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
