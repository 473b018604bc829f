"""The jobs that replay games: to verify them, or to rebuild one. Their findings are `faults`."""

import time
from datetime import timedelta
from hashlib import sha256

from django.db.models import QuerySet
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import User
from club.games.models import Game
from club.games.selectors import find_game
from club.games.services import repairs
from club.games.verification import Discrepancy, Replay, replay_log, verify
from club.jobs import attachments
from club.jobs.kinds import Kind
from club.jobs.models import Job
from club.jobs.turns import AT_ONCE, Turn

from . import removal
from .jobs import REBUILD, VERIFY

IDS = "ids"
STEP_SECONDS = 1
MOST_FAULTS_KEPT = 100


def start_verifying(organiser: User, games: QuerySet[Game]) -> Job:
    return _start(VERIFY, organiser, list(games.values_list("pk", flat=True)))


def start_rebuilding(organiser: User, game: Game) -> Job:
    permissions.require(permissions.may_inspect(organiser, game))
    return _start(REBUILD, organiser, [game.id])


def _start(kind: Kind, organiser: User, game_ids: list[str]) -> Job:
    """Asking again while it runs gives the same job."""
    ids = " ".join(game_ids).encode()
    state = {"selection": sha256(ids).hexdigest(), "faults": [], "fault_count": 0}
    if len(game_ids) == 1:
        state["game"] = game_ids[0]
    running = kind.pending(organiser.pk).filter(state__selection=state["selection"]).first()
    return running or kind.start(organiser.pk, {IDS: ids}, state=state, total=len(game_ids))


def fault_of(game_id: str) -> str | None:
    """A game that ended while it was being read is read again."""
    fault = None
    for _ in range(2):
        game = Game.objects.filter(pk=game_id).first()
        if game is None or (fault := verify(game)) is None:
            return None
    return fault


def verify_some(turn: Turn) -> timedelta | None:
    count, faults = turn.compute(_verify_for_a_while, turn.job.pk, turn.job.done)
    _note(turn.job, count, faults)
    return AT_ONCE if count and turn.job.done < turn.job.total else None


def rebuild(turn: Turn) -> timedelta | None:
    game_id = turn.job.state["game"]
    version, replay = turn.compute(_replay, game_id)
    if isinstance(replay, str):
        _note(turn.job, 1, [(game_id, replay)])
        return None
    with turn.piece():
        if not repairs.restore(game_id, version, replay):
            return AT_ONCE
        assert turn.job.account is not None
        game = find_game(game_id)
        audit.log(turn.job.account, game, gettext_noop("Rebuilt it from its log."))
        removal.resume_at(game)
    _note(turn.job, 1, [])
    return None


def _note(job: Job, count: int, faults: list[tuple[str, str]]) -> None:
    job.done += count
    job.state["fault_count"] += len(faults)
    job.state["faults"] = (job.state["faults"] + faults)[:MOST_FAULTS_KEPT]


# These two run in the worker.


def _verify_for_a_while(job_id: int, start: int) -> tuple[int, list[tuple[str, str]]]:
    until, count, faults = time.monotonic() + STEP_SECONDS, 0, []
    for game_id in attachments.read(job_id, IDS).decode().split()[start:]:
        count += 1
        if fault := fault_of(game_id):
            faults.append((game_id, fault))
        if time.monotonic() >= until:
            break
    return count, faults


def _replay(game_id: str) -> tuple[int, Replay | str]:
    game = find_game(game_id)
    try:
        return game.version, replay_log(game)
    except Discrepancy as fault:
        return game.version, str(fault)
