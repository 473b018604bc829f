import subprocess
import sys
import zipfile

import pytest

from tests.support.server import ROOT


@pytest.mark.slow
def test_the_wheel_carries_every_template_and_static_file(tmp_path):
    build = [sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        carried = set(wheel.namelist())
    files = [*ROOT.glob("templates/**/*.html"), *ROOT.glob("[!.]*/static/**/*.*")]
    assert len(files) > 50
    assert {path.relative_to(ROOT).as_posix() for path in files} - carried == set()
