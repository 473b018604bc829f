"""Making a tournament, and changing or deleting it before it starts."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from club.accounts import audit, permissions
from club.accounts.models import User
from club.base.refusals import Invalid, NotFound
from club.base.transactions import writing
from club.classes.models import SchoolClass
from club.classes.selectors import enabled_pupils, find_class
from club.games.models import Status
from club.games.playable import Json
from club.games.services import tables

from .. import pushes
from ..models import Entrant, Tournament
from ..refusals import NotNow
from ..selectors import find
from . import entries
from .locking import changing, require_running

USUAL_CLOCK = {"initial": 600, "increment": 5}
USUAL_MINUTES = 30


def create(
    organiser: User,
    game: str,
    players: Sequence[str] = (),
    clock: Json | None = None,
    options: Json | None = None,
    *,
    school_class: str | None = None,
    whole_class: bool = True,
    **terms: Any,
) -> Tournament:
    """`school_class` is an id or a name. Its pupils are entered, unless it is a bot contest."""
    permissions.require(permissions.may_teach(organiser))
    with writing():
        tournament = Tournament(organiser=organiser, kind=game, clock=clock or USUAL_CLOCK, **terms)
        tournament.school_class = of_class = _class_for(organiser, school_class)
        _settle_terms(tournament, options)
        tournament.save(force_insert=True)
        if of_class and whole_class and not tournament.one_bot_per_owner:
            pupils = enabled_pupils(of_class).filter(kind=User.Kind.HUMAN)
            Entrant.objects.bulk_create(Entrant(tournament=tournament, user=p) for p in pupils)
        entries.admit(tournament, organiser, players)
        pushes.wake(tournament)
    return tournament


def edit(tournament_id: str, organiser: User, **terms: Any) -> Tournament:
    """What is left out stays. Those who are entered must still be able to play."""
    with changing(tournament_id, organiser) as tournament:
        _require_editable(tournament)
        if tournament.status == Status.PLAYING:
            _undo_start(tournament)
        kind = terms.pop("game", tournament.kind)
        options = terms.pop("options", tournament.options if kind == tournament.kind else None)
        if terms.get("format", tournament.format) != tournament.format:
            terms = {"minutes": None, "rounds": None} | terms
            tournament.entrants.update(sits_out=Entrant.SitsOut.PLAYS, paused=False)
        for name, value in terms.items():
            setattr(tournament, name, value)
        tournament.kind, tournament.clock = kind, tournament.clock or USUAL_CLOCK
        _settle_terms(tournament, options)
        for entrant in tournament.field.select_related("user__owner"):
            entries.check_fit(tournament, entrant)
    return tournament


def delete(tournament_id: str, organiser: User) -> None:
    with writing():
        tournament = find(tournament_id, lock=True)
        require_running(organiser, tournament)
        _require_editable(tournament)
        audit.log(organiser, tournament, gettext_noop("Deleted it before its start."))
        pushes.tell_pages(tournament.id)
        tournament.delete()


def _require_editable(tournament: Tournament) -> None:
    if not tournament.is_editable:
        raise NotNow(_("It has started, so it can no longer be changed or deleted."))


def _undo_start(tournament: Tournament) -> None:
    tournament.pairings.all().delete()
    tournament.entrants.filter(withdrawn=True).update(struck_off=True)
    tournament.entrants.update(rating=0)
    tournament.status, tournament.started_at = Status.WAITING, None
    tournament.next_round, tournament.stuck = Tournament.Next.NOT_YET, False


def _class_for(organiser: User, id_or_name: str | None) -> SchoolClass | None:
    try:
        found = find_class(id_or_name) if id_or_name else None
    except NotFound as refusal:
        raise Invalid.field("class", refusal.detail) from None
    detail = _("A teacher’s tournament is for one of their own classes.")
    permissions.require(permissions.may_create_tournament(organiser, found), detail)
    if found and found.is_archived:
        raise Invalid.field("class", _("%(name)s is archived.") % {"name": found})
    return found


def _settle_terms(tournament: Tournament, options: Json | None) -> None:
    """Refuses those that do not go together, and fills in what was left open."""
    if tournament.is_arena:
        _check_arena(tournament)
        tournament.minutes, tournament.rounds = tournament.minutes or USUAL_MINUTES, None
    elif tournament.minutes is not None:
        raise Invalid.field("minutes", _("Only an arena has a length in minutes."))
    if tournament.uses_wood and tournament.one_bot_per_owner:
        raise Invalid.field("boards", _("A bot contest is played on screens."))
    terms = tournament.kind, tournament.organiser, options, tournament.clock, tournament.rated
    tournament.options = tables.draft(*terms, 2).options


def _check_arena(tournament: Tournament) -> None:
    if tournament.uses_wood:
        raise Invalid.field("boards", _("An arena is played on screens."))
    if "initial" not in tournament.clock:
        raise Invalid.field("clock", _("An arena needs a clock in minutes, not days."))
    for name in ("games_per_pairing", "games_at_once"):
        if getattr(tournament, name) > 1:
            raise Invalid.field(name, _("An arena pairs each player for one game at a time."))
