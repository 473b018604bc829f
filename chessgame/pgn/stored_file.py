"""What a worker does with the file of an import job. It reads the file from the database itself."""

import json
from functools import lru_cache
from typing import NamedTuple

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from club.base.refusals import Invalid, Refusal, TooLarge
from club.base.text_files import read_file, read_text
from club.base.wording import say
from club.games.models import Game
from club.games.playable import Json
from club.jobs import attachments
from club.jobs.answers import to_answer
from club.jobs.models import Job

from .reading import Fault, ReadGame, read_games
from .splitting import Section, split_games

FILE, SPANS = "file", "spans"
MOST_GAMES = 10_000
# For one account, in all.
MOST_STORED = 100_000


class Survey(NamedTuple):
    games: int
    # Where each is, as JSON.
    spans: bytes
    encoding: str
    is_guess: bool


def survey(job: Job) -> Survey | Json:
    """What the file holds; or, to be answered, why it is refused."""
    try:
        file = read_file(attachments.read(job.pk, FILE), "PGN", _encoding(job))
        sections = _sections(job, file.text)
    except Refusal as refusal:
        return to_answer(refusal)
    spans = [(section.line, section.start, len(section.text)) for section in sections]
    return Survey(len(spans), json.dumps(spans).encode(), file.encoding, file.is_guess)


def read_some(job: Job, count: int) -> list[ReadGame | Fault]:
    text, spans = _loaded(job.pk, job.key, _encoding(job))
    sections = [
        Section(number, line, text[start : start + length], start)
        for number, (line, start, length) in enumerate(spans[job.done :][:count], job.done + 1)
    ]
    return list(map(_worded, read_games(sections)))


def games_in(text: str, most: int) -> list[Section]:
    """At least one, and perhaps one more than `most`."""
    sections = split_games(text, most)
    if not sections:
        first_words = " ".join(text.lstrip()[:200].split())[:40]
        detail = _("“%(text)s”: no tags or moves were found.") % {"text": first_words}
        fault = Fault(1, 1, detail if first_words else _("the file is empty."))
        raise nothing_read([fault._asdict()])
    return sections


def nothing_read(errors: list[Json]) -> Invalid:
    detail = _("No game could be read. Line %(line)d: %(detail)s") % errors[0]
    refusal = Invalid.field("file", detail)
    refusal.extra["errors"] = errors
    return refusal


def _worded(read: ReadGame | Fault) -> ReadGame | Fault:
    if isinstance(read, Fault):
        return read._replace(detail=say(read.detail))
    warning = read.warning and read.warning._replace(detail=say(read.warning.detail))
    return read._replace(warning=warning)


def _sections(job: Job, text: str) -> list[Section]:
    sections = games_in(text, MOST_GAMES)
    if len(sections) > MOST_GAMES:
        detail = _("A PGN file may hold at most %(most)s games. Split it.")
        raise TooLarge(detail % {"most": intcomma(MOST_GAMES)})
    stored = Game.objects.exclude(fingerprint="").filter(host=job.account_id or 0).count()
    if stored + len(sections) > MOST_STORED:
        detail = _("An account may keep %(most)s imported games, and yours has %(stored)s.")
        raise TooLarge(detail % {"most": intcomma(MOST_STORED), "stored": intcomma(stored)})
    return sections


def _encoding(job: Job) -> str:
    """The one that its sender named, or that the survey found."""
    return job.state.get("encoding") or ""


@lru_cache(4)
def _loaded(job_id: int, key: str, encoding: str) -> tuple[str, list[list[int]]]:
    """The key tells a job from an earlier one that had its id."""
    text = read_text(attachments.read(job_id, FILE), "PGN", encoding)
    return text, json.loads(attachments.read(job_id, SPANS))
