"""Which of a player's games an export asks for."""

import re
from datetime import UTC, datetime
from typing import Any

from django.db.models import Exists, F, OuterRef, Q, QuerySet
from rest_framework import serializers

from club.accounts.models import User
from club.accounts.names import fold
from club.api.inputs import Choice
from club.base.refusals import Invalid
from club.games.models import Game, Seat, Status
from club.games.playable import Json

from ..models import Review
from .shapes import ALL_SPEEDS, COLORS, SPEEDS

YEAR_3000 = 32_503_680_000_000
# Lichess's other perfs. Nobody here has played one, so they match no game.
VARIANTS = (
    *("chess960", "crazyhouse", "antichess", "atomic"),
    *("horde", "kingOfTheHill", "racingKings", "threeCheck"),
)


class ExportQuery(serializers.Serializer[Any]):
    max = serializers.IntegerField(min_value=0, max_value=10**9, required=False)
    since = serializers.IntegerField(min_value=0, max_value=YEAR_3000, default=0)
    until = serializers.IntegerField(min_value=0, max_value=YEAR_3000, default=YEAR_3000)
    vs = serializers.CharField(max_length=60, required=False)
    rated = serializers.BooleanField(required=False)
    color = Choice(COLORS, required=False)
    perfType = serializers.CharField(required=False)  # noqa: N815
    analysed = serializers.BooleanField(required=False)
    ongoing = serializers.BooleanField(default=True)
    finished = serializers.BooleanField(default=True)
    sort = Choice(["dateDesc", "dateAsc"], default="dateDesc")

    def validate_perfType(self, text: str) -> list[str]:  # noqa: N802
        choice = Choice([*ALL_SPEEDS, *VARIANTS])
        return [choice.to_internal_value(name.strip()) for name in text.split(",")]


def apply(query: Json, games: QuerySet[Game], player: User) -> QuerySet[Game]:
    """`games` are the player's, newest first."""
    span = [datetime.fromtimestamp(query[end] / 1000, UTC) for end in ("since", "until")]
    games = games.filter(created_at__range=span)
    seats = Seat.objects.filter(game=OuterRef("pk"))
    if "vs" in query:
        games = games.filter(Exists(seats.filter(_opponent(query["vs"])).exclude(user=player)))
    if "color" in query:
        games = games.filter(Exists(seats.filter(user=player, index=COLORS.index(query["color"]))))
    if "rated" in query:
        games = games.filter(rated=query["rated"])
    if "perfType" in query:
        games = _at_speeds(games, query["perfType"])
    if "analysed" in query:
        reviewed = Exists(Review.objects.filter(game=OuterRef("pk"), is_done=True))
        games = games.filter(reviewed if query["analysed"] else ~reviewed)
    if not query["ongoing"]:
        games = games.exclude(status=Status.PLAYING)
    if not query["finished"]:
        games = games.filter(status=Status.PLAYING)
    return games.reverse() if query["sort"] == "dateAsc" else games


def _opponent(name: str) -> Q:
    if computer := re.fullmatch(r"computer(?::([0-9]{1,3}))?", fold(name)):
        return Q(level=computer[1]) if computer[1] else Q(level__isnull=False)
    if (user := User.objects.named(name)) is None:
        raise Invalid(f"vs: Nobody here is called {name}.")
    return Q(user=user)


def _at_speeds(games: QuerySet[Game], names: list[str]) -> QuerySet[Game]:
    wanted, least = Q(pk__in=[]), 0
    for name, below in SPEEDS.items():
        if name in names:
            wanted |= Q(expected__gte=least, expected__lt=below)
        least = below
    if "correspondence" in names:
        wanted |= Q(expected__gte=least) | Q(clock_initial=None)
    return games.alias(expected=F("clock_initial") + 40 * F("clock_increment")).filter(wanted)
