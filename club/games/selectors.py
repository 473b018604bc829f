"""Finding games."""

from collections.abc import Collection, Iterator
from datetime import timedelta
from typing import Any, NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Now
from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.accounts.names import fold
from club.base.prepared import Lookup
from club.base.refusals import NotFound
from club.live.presence import is_online, online_users

from . import damage
from .models import Game, Seat, Status
from .models.seat import name_computers

BATCH = 20
MOST_ONLINE, MOST_GAMES, MOST_DECLINED = 200, 100, 5
DECLINES_SHOWN = timedelta(days=14)

_game = Lookup(lambda key: Game.objects.filter(pk=key).order_by())
_locked_game = Lookup(lambda key: Game.objects.select_for_update().filter(pk=key).order_by())


def find_game(game_id: str, *, lock: bool = False) -> Game:
    # Ids are letters and digits, and PostgreSQL would fail on a NUL.
    if game_id.isalnum() and (found := (_locked_game if lock else _game)(game_id)):
        return found[0]
    raise NotFound(_("There is no game with this id. Ids are case-sensitive."))


def versions_of(game_ids: Collection[str]) -> dict[str, int]:
    return dict(Game.objects.filter(pk__in=game_ids).values_list("pk", "version"))


def _has_seat(**lookups: object) -> Exists:
    return Exists(Seat.objects.filter(game=OuterRef("pk"), **lookups))


def _games() -> QuerySet[Game]:
    return Game.objects.prefetch_related("seats")


def _seat(games: dict[str, Game]) -> None:
    """Prefetching leaves reference cycles, and everyone waits while thousands are collected."""
    for game in games.values():
        game.seating = []
    for seat in Seat.objects.filter(game__in=list(games)):
        games[seat.game_id].seating.append(seat)
    for game in games.values():
        name_computers(game.seating, always=game.names_computers)


def _with_seats(games: list[Game]) -> list[Game]:
    if len(games) > 1:
        _seat({game.id: game for game in games})
    return games


def live_games_of(user: User) -> QuerySet[Game]:
    """Starting from the few live games, as a bot may have sat in a hundred thousand others."""
    live = _games().filter(status__in=[Status.WAITING, Status.PLAYING])
    return live.filter(_has_seat(user=user, joined=True, departed=False))


@Lookup
def _live_seats(user_id: int) -> QuerySet[Seat]:
    live = Game.objects.filter(status__in=[Status.WAITING, Status.PLAYING])
    seats = Seat.objects.filter(user=user_id, game__in=live).select_related(None).order_by()
    return seats.select_related("game")


def live_seats_of(user: User) -> list[tuple[Game, int]]:
    """Each live game in which the user has a seat, with its number. Every page asks this."""
    return [(seat.game, seat.index) for seat in _live_seats(user.pk)]


@Lookup
def _tables(user_id: int) -> QuerySet[Game]:
    sitting = _has_seat(user=user_id, joined=True) | _has_seat(stands_in_for=user_id, is_kept=True)
    live = Game.objects.filter(status__in=[Status.WAITING, Status.PLAYING])
    own = live.filter(sitting | (Q(host=user_id) & _has_seat(declined__isnull=False)))
    return own.order_by("deadline")[:MOST_GAMES]


def tables_of(user: User) -> list[Game]:
    """Their live games, even those they left, and tables set for others that someone declined."""
    return _with_seats(_tables(user.pk))


@Lookup
def _turns(user_id: int) -> QuerySet[Game]:
    playing = Game.objects.filter(status=Status.PLAYING)
    return playing.filter(_has_seat(user=user_id, index=OuterRef("turn"))).order_by("deadline")


def turns_of(user: User) -> list[Game]:
    """The games in which the user is to act, most urgent first."""
    return _with_seats(_turns(user.pk))


@Lookup
def _steps(user_id: int) -> QuerySet[Game]:
    resting = Game.objects.filter(status=Status.PLAYING, think_at=None).order_by()
    computer_to_act = _has_seat(index=OuterRef("turn"), level__isnull=False)
    return resting.filter(_has_seat(user=user_id, departed=False), computer_to_act)


def steps_of(user: User) -> list[Game]:
    """The games in which a computer waits for the user to press Play."""
    return _steps(user.pk)


def offline_host(game: Game) -> Seat | None:
    """The seat of a host who is to play at a table that waits, but is not online."""
    if not game.is_waiting:
        return None
    own = next((seat for seat in game.seating if seat.user_id == game.host_id), None)
    return own if own and own.user and not is_online(own.user) else None


def invitations_of(user: User | int) -> QuerySet[Game]:
    waiting = _games().filter(status=Status.WAITING)
    invited = _has_seat(user=user, joined=False, declined=None)
    return waiting.filter(invited, _can_start()).order_by("created_at")


_invitations = Lookup(lambda user_id: invitations_of(user_id)[:MOST_GAMES])


def first_invitations(user: User) -> list[Game]:
    return _with_seats(_invitations(user.pk))


@Lookup
def _declined(host_id: int) -> QuerySet[Game]:
    refused = Q(reason="declined") | (Q(reason="expired") & _has_seat(declined__isnull=False))
    lately = Game.objects.filter(status=Status.ABORTED, created_at__gt=Now() - DECLINES_SHOWN)
    return lately.filter(refused, host=host_id, dismissed=False)[:MOST_DECLINED]


def declined_tables(host: User) -> list[Game]:
    """The host's invitations that came to nothing after a refusal, until they take note."""
    return _declined(host.pk)


def _can_start() -> Any:
    sitting = Seat.objects.filter(game=OuterRef("pk"), joined=True, user__isnull=False)
    return ~Exists(sitting.exclude(permissions.enabled("user__")))


def open_tables(user: User | None) -> QuerySet[Game]:
    """The listed games with an open seat that the user, or someone, could take. Oldest first."""
    listed = _games().filter(_can_start(), status=Status.WAITING, listed=True)
    return _without(user, listed.filter(_has_seat(user=None, level=None))).order_by("created_at")


def _without(user: User | None, games: QuerySet[Game]) -> QuerySet[Game]:
    return games.filter(~_has_seat(user=user, departed=False)) if user else games


def seated(games: QuerySet[Game]) -> list[Game]:
    found = {game.id: game for game in games.prefetch_related(None)}
    _seat(found)
    return list(found.values())


def captioned(games: list[Game]) -> list[Game]:
    for kind in {type(game) for game in games}:
        alike = [game for game in games if type(game) is kind]
        captions = kind.captions(alike)
        for game in alike:
            game.caption = captions.get(game.id, "")
    return games


def lobby_games(user: User | None) -> tuple[list[Game], list[Game]]:
    """The open tables, and others' games, of which the quickest are the best to watch."""
    playing = _without(user, Game.objects.filter(status=Status.PLAYING))
    playing = playing.order_by(F("clock_initial").asc(nulls_last=True), "-created_at")
    return seated(open_tables(user)[:50]), seated(playing[:20])


class Lobby(NamedTuple):
    tables: list[Game]
    playing: list[Game]
    online: list[User]


def lobby(user: User) -> Lobby:
    """What the others are doing."""
    return Lobby(*lobby_games(user), list(online_users().exclude(pk=user.pk)[:MOST_ONLINE]))


def search_games(
    viewer: User,
    *,
    player: str = "",
    game: str = "",
    status: str = "",
    outcome: str = "",
    tournament: str = "",
    imported: bool = False,
) -> QuerySet[Game]:
    """Newest first. `outcome` is the player's: won, lost or drawn. Imports are listed apart."""
    games = permissions.listed_games(viewer, _games().prefetch_related("rematches"))
    games = (
        games.filter(~Q(fingerprint=""), host=viewer) if imported else games.filter(fingerprint="")
    )
    if player and not imported:
        account = User.objects.filter(folded_name=fold(player))
        seats = Seat.objects.filter(Q(user__in=account) | Q(stands_in_for__in=account))
        if outcome:
            seats = seats.filter(won=outcome == "won", stands_in_for=None)
        games = games.filter(pk__in=seats.values("game"))
    if outcome:
        decided = _has_seat(won=True)
        games = games.filter(~decided if outcome == "drawn" else decided, status=Status.FINISHED)
    filters = {"kind": game, "status": status, "tournament": tournament}
    return games.filter(**{name: value for name, value in filters.items() if value})


def page_of_games(
    viewer: User, *, limit: int, before: str = "", **filters: Any
) -> tuple[list[Game], str | None]:
    """A page of a search, and the `before` of the next. New games do not upset it."""
    games = search_games(viewer, **filters)
    if before:
        last = find_game(before)
        games = games.filter(created_at__lte=last.created_at)
        games = games.exclude(created_at=last.created_at, pk__gte=last.pk)
    found = list(games[: limit + 1])
    return damage.listable(found[:limit]), found[limit - 1].id if len(found) > limit else None


def in_batches(games: QuerySet[Game], most: int | None = None) -> Iterator[Game]:
    """For exports, which may be of any size. No cursor stays open, as any thread may read on."""
    ids = list(games.values_list("pk", flat=True)[:most])
    for start in range(0, len(ids), BATCH):
        batch = ids[start : start + BATCH]
        found = Game.objects.prefetch_related("tournament").in_bulk(batch)
        _seat(found)
        rematches = Game.objects.filter(rematch_of__in=batch).exclude(status=Status.ABORTED)
        following = {game.rematch_of_id: game for game in rematches}
        for game in found.values():
            game.rematch = following.get(game.id)
        yield from (found[game_id] for game_id in batch if game_id in found)
