"""A language made by machine from the project's own strings, in which any English stands out.

It writes English in Greek letters, and goes by Greek's code, so that the dates and lists that
Django and browsers word by themselves have no Latin letters either.
"""

import ast
import contextlib
import json
import re
import shutil
import string
import subprocess
import sys
from pathlib import Path

import django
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
FIELD = re.compile(r'^(msgctxt|msgid|msgid_plural) ((?:".*"\n)+)', re.MULTILINE)
HEADER = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"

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
            "LANGUAGES": [("en", "English"), (CODE, "Pseudo")],
            "LOCALE_PATHS": [str(compiled)],
        }
        script = folder / "server.py"
        script.write_text(SERVER.format(root=str(ROOT), settings=self.settings))
        # For a `Server`: the real one, with this language as well.
        self.program = [sys.executable, script]


def _extract(copy):
    """In a copy, as `makemessages` leaves its working files beside the source."""
    need("xgettext")
    unwanted = shutil.ignore_patterns("__pycache__", "locale", "migrations")
    for name in SOURCES:
        shutil.copytree(ROOT / name, copy / name, ignore=unwanted)
    # Unlike Django, DRF ships no list of its strings.
    for name in ("exceptions.py", "fields.py", "serializers.py"):
        shutil.copy(DRF / name, copy)
    with contextlib.chdir(copy), override_settings(LOCALE_PATHS=[copy / "locale"]):
        for domain in ("django", "djangojs"):
            call_command("makemessages", locale=[CODE], domain=domain, verbosity=0)
    return copy / "locale"


def _compile(catalogues, target):
    entries = {(None, ""): {"msgid": "", "msgstr": HEADER}}
    for entry in (entry for catalogue in catalogues for entry in _entries(catalogue)):
        if "msgid_plural" in entry:
            entry["msgstr[0]"] = pseudo(entry["msgid"])
            entry["msgstr[1]"] = pseudo(entry["msgid_plural"])
        else:
            entry["msgstr"] = pseudo(entry["msgid"])
        entries[entry.get("msgctxt"), entry["msgid"]] = entry
    text = "".join(
        f"{field} {json.dumps(value, ensure_ascii=False)}\n"
        for entry in entries.values()
        for field, value in entry.items()
    )
    target.parent.mkdir(parents=True, exist_ok=True)
    subprocess.run([need("msgfmt"), "-o", target, "-"], input=text.encode(), check=True)


def _entries(catalogue):
    for block in catalogue.read_text("utf-8").split("\n\n"):
        entry = {field: ast.literal_eval(f"({lines})") for field, lines in FIELD.findall(block)}
        if entry.get("msgid"):
            yield entry
