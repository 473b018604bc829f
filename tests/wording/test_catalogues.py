"""Each language's catalogue is complete and current. `make words` brings them into step."""

import re
import subprocess

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from tests.support.programs import need
from tests.support.server import ROOT

MARKUP = re.compile(r"</?\w[^>]*>")


@pytest.fixture(params=[code for code, _ in settings.LANGUAGES if code != "en"])
def folder(request):
    return ROOT / "club/locale" / to_locale(request.param) / "LC_MESSAGES"


@pytest.fixture(params=["django", "djangojs"])
def path(request, folder):
    return folder / f"{request.param}.po"


def key_of(entry):
    return entry.msgctxt or "", entry.msgid, entry.msgid_plural


def forms_of(entry):
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def test_no_string_is_missing_or_stale(path, pseudo_language):
    entries = polib.pofile(path)
    in_source = set(map(key_of, pseudo_language.own_strings(path.stem)))
    translated = set(map(key_of, entries.translated_entries()))
    assert in_source - translated == set()
    assert set(map(key_of, entries)) - in_source == set()


def test_placeholders_and_markup_survive(path, tmp_path):
    subprocess.run([need("msgfmt"), "--check-format", "-o", tmp_path / "mo", path], check=True)
    for entry in polib.pofile(path):
        english = sorted(MARKUP.findall(entry.msgid_plural or entry.msgid))
        assert sorted(MARKUP.findall(forms_of(entry)[-1])) == english, entry.msgid


def test_the_compiled_file_that_is_shipped_says_the_same(path):
    compiled = {key_of(entry): forms_of(entry) for entry in polib.mofile(path.with_suffix(".mo"))}
    assert compiled == {key_of(entry): forms_of(entry) for entry in polib.pofile(path)}


def test_each_piece_has_one_letter_that_is_no_file(path):
    letters = polib.pofile(path).find("KQRBN", msgctxt="piece letters").msgstr
    assert len(letters) == len(set(letters) - set("abcdefghxO")) == 5
