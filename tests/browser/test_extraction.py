"""xgettext finds every message in the scripts. It skips some silently, as in template literals."""

import re
import subprocess

import pytest

from tests.support.programs import need
from tests.support.server import ROOT

CALL = re.compile(r"\b[np]?gettext\(")
MESSAGE = re.compile(r'\b(?:n?gettext\(|pgettext\(\s*"[^"]*",)\s*"([^"]*)"\s*[,)]')
SCRIPTS = [
    path
    for path in sorted(ROOT.glob("*/static/**/*.js"))
    if path.name != "wording.js" and CALL.search(path.read_text())
]
# As `makemessages -d djangojs` calls it.
OPTIONS = ["--language=JavaScript", "--keyword=pgettext:1c,2", "--from-code=UTF-8", "--output=-"]

pytestmark = pytest.mark.parametrize(
    "script", SCRIPTS, ids=lambda path: str(path.relative_to(ROOT))
)


def test_every_message_is_one_plain_string(script):
    text = script.read_text()
    assert len(MESSAGE.findall(text)) == len(CALL.findall(text))


def test_every_message_is_extracted(script):
    command = [need("xgettext"), *OPTIONS, "--no-wrap", script]
    catalogue = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    extracted = re.findall(r'^msgid "(.+)"$', catalogue, re.MULTILINE)
    assert set(extracted) == set(MESSAGE.findall(script.read_text()))
