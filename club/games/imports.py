"""The games that an account has read in from files. They are found by what their files said."""

import re
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from django.db.models import QuerySet, TextField, Value
from django.db.models.fields.json import KT
from django.db.models.functions import Concat
from django.utils import timezone
from rest_framework import serializers

from club.accounts.models import User

from . import damage
from .models import Channel, Game, Move, Seat, Status
from .selectors import search_games

SEARCHED_TAGS = ("White", "Black", "Event", "Site", "Date", "ECO", "Opening")
LONGEST_SEARCH = 100
EPOCH, MICROSECOND = datetime(1970, 1, 1, tzinfo=UTC), timedelta(microseconds=1)


class ImportsQuery(serializers.Serializer[dict[str, object]]):
    search = serializers.CharField(
        default="",
        allow_blank=True,
        max_length=LONGEST_SEARCH,
        help_text="Each word is part of a player, the event, site, date, ECO code or opening.",
    )
    before = serializers.RegexField(r"^[0-9]{1,17}-[A-Za-z0-9]{8}$", required=False)
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)


def imported_as(user: User, fingerprint: str) -> QuerySet[Game]:
    # SQLite uses a partial index only if the query repeats its condition.
    imports = Game.objects.exclude(fingerprint="")
    return imports.filter(host=user, fingerprint=fingerprint)


def save_import(game: Game, names: Sequence[str], winners: list[int] | None, reason: str) -> None:
    """A game with its seats and its result. The caller adds its `ply` moves, in one transaction."""
    game.listed, game.commitment, game.reason = False, game.seed_digest, reason
    game.status = Status.ABORTED if winners is None else Status.FINISHED
    game.started_at = game.ended_at = timezone.now()
    game.log_length, game.version = game.ply + 1, 1
    game.save(force_insert=True)
    Seat.objects.bulk_create(
        Seat(game=game, index=index, guest=name, joined=True, won=index in (winners or ()))
        for index, name in enumerate(names)
    )
    game.log.create(
        number=game.log_length,
        version=1,
        ply=game.ply,
        type=Move.Type.IMPORT,
        detail={"winners": winners, "reason": reason},
        channel=Channel.IMPORT,
    )


def search_imports(user: User, search: str = "") -> QuerySet[Game]:
    """The latest import first."""
    games = search_games(user, imported=True)
    if words := search.split():
        parts = [part for tag in SEARCHED_TAGS for part in (KT(f"tags__{tag}"), Value(" "))]
        # One pattern reads the tags once for all words.
        pattern = "^" + "".join(f"(?=.*{_in_any_case(word)})" for word in words)
        games = games.alias(said=Concat(*parts, output_field=TextField()))
        games = games.filter(said__regex=pattern)
    return games


def _in_any_case(word: str) -> str:
    """Spelt out, as SQLite's LIKE, and PostgreSQL in some locales, ignore case only in ASCII."""
    cases = (sorted({letter, letter.lower(), letter.upper()}) for letter in word)
    return "".join(f"(?:{'|'.join(map(re.escape, forms))})" for forms in cases)


def page_of_imports(
    user: User, *, limit: int, search: str = "", before: str = ""
) -> tuple[list[Game], str | None]:
    """A page of a search, and the `before` of the next, which outlasts the game that it names."""
    games = search_imports(user, search)
    if before:
        microseconds, last_id = before.split("-")
        time = EPOCH + int(microseconds) * MICROSECOND
        games = games.filter(created_at__lte=time).exclude(created_at=time, pk__gte=last_id)
    found = list(games[: limit + 1])
    return damage.listable(found[:limit]), _place(found[limit - 1]) if found[limit:] else None


def _place(game: Game) -> str:
    return f"{(game.created_at - EPOCH) // MICROSECOND}-{game.id}"
