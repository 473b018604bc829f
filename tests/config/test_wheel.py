import re
import subprocess
import sys
import zipfile

import pytest

from tests.support.callers import HTTP
from tests.support.server import ROOT, Server, wait_until


@pytest.mark.slow
def test_the_wheel_carries_every_template_and_static_file(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        carried = set(wheel.namelist())
    files = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("[!.]*/static/**/*.*")]
    assert len(files) > 50
    assert {path.relative_to(ROOT).as_posix() for path in files} - carried == set()


@pytest.mark.slow
def test_an_installed_parlour_serves_both_games_and_the_admin_from_anywhere(tmp_path):
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    install = [
        tmp_path / "env/bin/pip",
        "install",
        "--quiet",
        "--constraint",
        ROOT / "constraints.txt",
        ROOT,
    ]
    subprocess.run(install, check=True, capture_output=True)
    server = Server(tmp_path / "club")
    server.program = [tmp_path / "env/bin/parlour"]
    try:
        (ana,) = server.start().enrol("ana", organiser=True)
        games = [ana.create(kind, "computer:1") for kind in ("chess", "crazy-eights")]
        ana.act(games[0], "e4")
        wait_until(lambda: ana.view(games[0])["turn"] == 0)
        for path in ("/admin/", "/bots/api", *(f"/games/{game['id']}" for game in games)):
            page = HTTP.get(server.url + path, headers={"Cookie": f"sessionid={ana.session}"})
            assets = re.findall(r'"(/static/[^"]+)"', page.raise_for_status().text)
            assert {HTTP.get(server.url + asset).status_code for asset in assets} == {200}
    finally:
        server.stop()
