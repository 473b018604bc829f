"""Whose a file is, by the names that Moodle and Canvas give to what they export."""

import re
from typing import NamedTuple

from ..players.entrants import SUFFIXES

# `Ana Lee_4711_assignsubmission_file_bot.py`, or a folder whose name ends before the file's.
MOODLE = re.compile(r"(.+?)_(\d+)_assignsubmission_(?:file|onlinetext)_?(.*)", re.DOTALL)
# `leeana_LATE_4711_90210_bot-2.py`: the student's number, the file's, and the attempt.
CANVAS = re.compile(r"([^_]+?(?:_[^_\d]+?)*?)(?:_(?:LATE|late))?_(\d+)_\d{3,}_(.+)", re.DOTALL)
CANVAS_TEXT = re.compile(r"([^_]+)(?:_LATE)?_(\d+)_((?:text|link)\.html)")
ATTEMPT = re.compile(r"-\d{1,2}(?=\.\w+$|$)")


class Handed(NamedTuple):
    student: str
    # Tells namesakes apart.
    number: str
    # What the student may have called it. Moodle's folders have no name of their own.
    files: list[str]


def handed_in(name: str) -> Handed | None:
    if found := MOODLE.fullmatch(name):
        student, number, file = found.groups()
        return Handed(student, number, [file] if file else [])
    if found := CANVAS.fullmatch(name) or CANVAS_TEXT.fullmatch(name):
        student, number, file = found.groups()
        if student.removeprefix("LATE_") == "anon":
            student = f"anon {number}"
        # A file of data may really be called `weights-1.txt`.
        as_it_is = [] if file.lower().endswith((*SUFFIXES, ".zip")) else [file]
        return Handed(student, number, [ATTEMPT.sub("", file), *as_it_is])
    return None
