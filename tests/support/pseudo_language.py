"""A language made by machine from the project's own strings, in which any English stands out.

It writes English in Greek letters, and goes by Greek's code, so that the dates and lists that
Django and browsers word by themselves have no Latin letters either.
"""

import contextlib
import re
import shutil
import string
import sys
from pathlib import Path

import django
import polib
import rest_framework
from django.core.management import call_command
from django.test import override_settings

from .programs import need
from .server import ROOT

CODE = "el"
SOURCES = ("cardgame", "chessgame", "club", "config", "templates")
DJANGO, DRF = (Path(library.__file__).parent for library in (django, rest_framework))
GREEK = "αβψδεφγηιξκλμνοπϙρστθωϝχυζ"
LETTERS = str.maketrans(string.ascii_letters, GREEK + GREEK.upper())
KEPT = re.compile(r"(%%|%(?:\(\w+\))?[-.\d]*[a-z]|\{\w*\}|<[^>]*>|&#?\w+;)")
HEADER = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": "nplurals=2; plural=n != 1;"}
DRFS_FILES = ("exceptions.py", "fields.py", "serializers.py")

# A file, so that the server's worker processes load it too.
SERVER = """
import os, sys
sys.path.insert(0, {root!r})
os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
import config.settings
vars(config.settings).update({settings!r})
if __name__ == "__main__":
    from config.cli import main
    main()
"""


def pseudo(english):
    """Every letter changed, outside placeholders and markup."""
    parts = KEPT.split(english)
    parts[::2] = [part.translate(LETTERS) for part in parts[::2]]
    return "".join(parts)


class PseudoLanguage:
    def __init__(self, folder):
        extracted, compiled = _extract(folder / "source"), folder / "locale"
        for domain in ("django", "djangojs"):
            theirs = DJANGO.glob(f"**/en/LC_MESSAGES/{domain}.po")
            target = compiled / CODE / "LC_MESSAGES" / f"{domain}.mo"
            _compile([*theirs, *extracted.glob(f"**/{domain}.po")], target)
        self.settings = {
            "LANGUAGES": [("en", "English"), (CODE, pseudo("Pseudo"))],
            "LOCALE_PATHS": [str(compiled)],
        }
        script = folder / "server.py"
        script.write_text(SERVER.format(root=str(ROOT), settings=self.settings))
        # For a `Server`: the real one, with this language as well.
        self.program = [sys.executable, script]
        self._extracted = extracted / CODE / "LC_MESSAGES"

    def own_strings(self, domain):
        """Those that are in Parlour's source just now."""
        entries = polib.pofile(self._extracted / f"{domain}.po")
        return [e for e in entries if any(file not in DRFS_FILES for file, _ in e.occurrences)]


def _extract(copy):
    """In a copy, as `makemessages` leaves its working files beside the source."""
    need("xgettext")
    unwanted = shutil.ignore_patterns("__pycache__", "locale", "migrations")
    for name in SOURCES:
        shutil.copytree(ROOT / name, copy / name, ignore=unwanted)
    # Unlike Django, DRF ships no list of its strings.
    for name in DRFS_FILES:
        shutil.copy(DRF / name, copy)
    with contextlib.chdir(copy), override_settings(LOCALE_PATHS=[copy / "locale"]):
        for domain in ("django", "djangojs"):
            call_command("makemessages", locale=[CODE], domain=domain, verbosity=0)
    return copy / "locale"


def _compile(catalogues, target):
    entries = {(e.msgctxt, e.msgid): e for each in catalogues for e in polib.pofile(each)}
    compiled = polib.POFile()
    compiled.metadata = HEADER
    for entry in entries.values():
        if entry.msgid_plural:
            entry.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
        else:
            entry.msgstr = pseudo(entry.msgid)
        compiled.append(entry)
    target.parent.mkdir(parents=True, exist_ok=True)
    compiled.save_as_mofile(target)
