import subprocess

import pytest

from tests.support.programs import need
from tests.support.server import ROOT


@pytest.mark.parametrize(("failing", "words"), [("-c", "Python 3.11"), ("-m", "python3-venv")])
def test_a_python_that_is_old_or_has_no_venv_gets_one_clear_line(tmp_path, failing, words):
    python = tmp_path / "python"
    python.write_text(f'#!/bin/sh\necho Traceback >&2\n[ "$1" != {failing} ]\n')
    python.chmod(0o755)
    command = [need("make"), "-f", ROOT / "Makefile", ".venv/created", f"PYTHON={python}"]
    failed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    (said,) = [line for line in failed.stderr.splitlines() if not line.startswith("make")]
    assert (failed.returncode, words in said) == (2, True)
