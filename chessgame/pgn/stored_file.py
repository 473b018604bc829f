"""What a worker does with the file of an import job. It reads the file from the database itself."""

import json
from functools import lru_cache

from django.contrib.humanize.templatetags.humanize import intcomma
from django.utils.translation import gettext as _

from club.base.refusals import Invalid, Refusal, TooLarge
from club.base.text_files import read_text
from club.base.wording import say
from club.games.models import Game
from club.games.playable import Json
from club.jobs import attachments
from club.jobs.models import Job

from .reading import Fault, ReadGame, read_games
from .splitting import Section, split_games

FILE, SPANS = "file", "spans"
MOST_GAMES = 10_000
# For one account, in all.
MOST_STORED = 100_000


def survey(job: Job) -> tuple[int, bytes] | Json:
    """How many games the file has and where each is; or, to be answered, why it is refused."""
    try:
        sections = _sections(job)
    except Refusal as refusal:
        return {"status": refusal.status, "body": refusal.as_json()}
    spans = [(section.line, section.start, len(section.text)) for section in sections]
    return len(spans), json.dumps(spans).encode()


def read_some(job: Job, count: int) -> list[ReadGame | Fault]:
    text, spans = _loaded(job.pk, job.key)
    sections = [
        Section(number, line, text[start : start + length], start)
        for number, (line, start, length) in enumerate(spans[job.done :][:count], job.done + 1)
    ]
    return [
        read._replace(detail=say(read.detail)) if isinstance(read, Fault) else read
        for read in read_games(sections)
    ]


def nothing_read(errors: list[Json]) -> Invalid:
    detail = _("No game could be read. Line %(line)d: %(detail)s") % errors[0]
    refusal = Invalid.field("file", detail)
    refusal.extra["errors"] = errors
    return refusal


def _sections(job: Job) -> list[Section]:
    text = _text(job.pk)
    sections = split_games(text, MOST_GAMES)
    if not sections:
        first_words = " ".join(text.lstrip()[:200].split())[:40]
        detail = _("“%(text)s”: no tags or moves were found.") % {"text": first_words}
        fault = Fault(1, 1, detail if first_words else _("the file is empty."))
        raise nothing_read([fault._asdict()])
    if len(sections) > MOST_GAMES:
        detail = _("A PGN file may hold at most %(most)s games. Split it.")
        raise TooLarge(detail % {"most": intcomma(MOST_GAMES)})
    stored = Game.objects.exclude(fingerprint="").filter(host=job.account_id or 0).count()
    if stored + len(sections) > MOST_STORED:
        detail = _("An account may keep %(most)s imported games, and yours has %(stored)s.")
        raise TooLarge(detail % {"most": intcomma(MOST_STORED), "stored": intcomma(stored)})
    return sections


def _text(job_id: int) -> str:
    return read_text(attachments.read(job_id, FILE), "PGN")


@lru_cache(4)
def _loaded(job_id: int, key: str) -> tuple[str, list[list[int]]]:
    """The key tells a job from an earlier one that had its id."""
    return _text(job_id), json.loads(attachments.read(job_id, SPANS))
