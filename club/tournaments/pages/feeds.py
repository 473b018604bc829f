"""What changes on the tournaments' pages."""

from collections.abc import Callable, Hashable, Iterator
from typing import Any
from urllib.parse import parse_qs

from django.db.models import Count, Q

from club.accounts import permissions
from club.accounts.full_names import NO_SIGHT, Sight, Sights
from club.accounts.models import User
from club.games import damage, selectors
from club.games.models import Status
from club.games.pages.feeds import game_row
from club.live.feeds.feed import Feed, Viewer
from club.live.feeds.regions import Region

from ..models import Tournament
from ..models.pairing import R
from ..pushes import LIST_GROUP, tournament_group
from ..tables.cross_table import cross_table, line_of
from .choices import Choices, Chooser
from .reading import Reading

MOST_IN_PLAY = 20


class Tournaments(Feed):
    name = "tournaments"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        size = Count("entrants", filter=Q(entrants__struck_off=False))
        latest = Tournament.objects.select_related("school_class").annotate(size=size)
        self.ordered = sorted(
            latest.order_by("-created_at")[:100], key=lambda each: each.status == Status.FINISHED
        )

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [LIST_GROUP]

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        template = "tournaments/live/list.html"
        yield self.whole("tournaments", template, lambda: {"tournaments": self.ordered})


class Projector(Feed):
    """What anyone may see of one tournament, in large."""

    name = "projector"
    # The regions that a deleted tournament's page empties.
    parts: tuple[str, ...] = ("podium", "wall-round", "wall-standings")

    def __init__(self, key: str) -> None:
        super().__init__(key)
        found = Tournament.objects.select_related("school_class").filter(pk=key).first()
        self.is_deleted = found is None
        if found is not None:
            self.tournament, self.sights = found, Sights()
            self.read()

    def read(self) -> None:
        self.reading = Reading(self.tournament, with_boards=True)
        self.counts = self._count_games()

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [tournament_group(key)]

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return key.isalnum()

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        if self.is_deleted:
            yield self.whole("heading", "tournaments/live/deleted.html", dict)
            yield from (self.listed(name, list) for name in self.parts)
            return
        sight = self.sights.of(viewer.user)
        yield self.part("heading", NO_SIGHT, lambda: {"counts": self.counts})
        yield self.part("podium", sight, lambda: {"podium": self.reading.podium()})
        yield from self.own_regions(viewer, sight)

    def own_regions(self, viewer: Viewer, sight: Sight) -> Iterator[Region]:
        number = self.tournament.round if self.tournament.status == Status.PLAYING else 0
        yield self.part("wall-round", sight, lambda: {"sheets": self.reading.sheets(number)})
        yield self.part("wall-standings", sight)

    def part(
        self,
        name: str,
        sight: Sight,
        more: Callable[[], dict[str, Any]] = dict,
        audience: Hashable = None,
    ) -> Region:
        template = f"tournaments/live/{name.replace('-', '_')}.html"
        return self.whole(
            name, template, lambda: self.reading.context(sight) | more(), (sight, audience)
        )

    def _count_games(self) -> dict[str, int]:
        games = self.tournament.pairings.exclude(second=None)
        return games.aggregate(all=Count("pk"), done=Count("pk", filter=~Q(result=R.PENDING)))


class OneTournament(Projector):
    name = "tournament"
    parts = (
        *("podium", "entry", "organising", "attendance", "entering", "round-heading", "round"),
        *("standings", "line", "cross", "playing"),
    )

    def read(self) -> None:
        tournament = self.tournament
        self.reading = Reading(tournament, with_boards=tournament.uses_wood)
        self.counts, self.chooser = self._count_games(), Chooser(self.reading)
        self.by_name = {str(each.entrant): each for each in self.reading.table}
        running = tournament.games.filter(status=Status.PLAYING, damaged=False)
        self.playing = damage.listable(selectors.seated(running[:MOST_IN_PLAY]))

    def own_regions(self, viewer: Viewer, sight: Sight) -> Iterator[Region]:
        query = {name: values[-1] for name, values in parse_qs(viewer.query).items()}
        table, choices = self.reading.table, self.chooser.choices(viewer.user)
        chosen = self.by_name.get(query.get("player", ""))
        yield self.part("entry", sight, lambda: self._own_part(choices), choices)
        yield from self._running(viewer.user, sight, query.get("round", ""))
        yield self.part("standings", sight, self._figures)
        yield self.part(
            "line",
            sight,
            lambda: {"chosen": chosen, "line": chosen and line_of(chosen, table)},
            chosen and chosen.entrant.pk,
        )
        yield self.part("cross", sight, lambda: {"cross": cross_table(self.tournament, table)})
        yield self.part(
            "playing", sight, lambda: {"playing": [game_row(g, sight=sight) for g in self.playing]}
        )

    def _running(self, user: User, sight: Sight, asked_round: str) -> Iterator[Region]:
        """The round's boards, and the tools of those who run it."""
        tournament, runs_it = self.tournament, permissions.may_run_tournament(user, self.tournament)
        number = self.reading.round_named(asked_round)
        is_draft = runs_it and tournament.has_draft and asked_round != str(number)
        if tournament.status == Status.FINISHED and not asked_round:
            # The standings come first now.
            number = 0
        shown = {"runs_it": runs_it, "is_draft": is_draft, "number": number + is_draft}

        def boards() -> dict[str, Any]:
            sheets = self.reading.sheets(number + is_draft)
            return {
                **shown,
                "sheets": sheets,
                "links": self._round_links(number + is_draft, runs_it),
            }

        for name in ("round-heading", "round"):
            yield self.part(name, sight, boards, tuple(shown.values()))
        tools = {
            "organising": lambda: shown | {"missing": self.reading.missing_results()},
            "attendance": lambda: self._entrants(sight),
            "entering": lambda: self._entrants(sight) | self._outsiders(sight),
        }
        for name, more in tools.items():
            yield self.part(name, sight, more, is_draft) if runs_it else self.listed(name, list)

    def _round_links(self, shown: int, runs_it: bool) -> list[tuple[int, str]]:
        """Each with its query. The latest has none, so that its page moves on to the next."""
        tournament = self.tournament
        latest = tournament.round + (runs_it and tournament.has_draft)
        numbers = range(1, latest + 1) if tournament.uses_wood else ()
        moves_on = latest if tournament.status == Status.PLAYING else None
        links = [(number, "" if number == moves_on else f"round={number}") for number in numbers]
        return [] if list(numbers) == [shown] else links

    def _own_part(self, choices: Choices) -> dict[str, Any]:
        if choices.own_sheet is None:
            return choices._asdict()
        place, seat = choices.own_sheet
        sheet = self.chooser.sheets[place]
        mine = {"sheet": sheet, "seat_title": self.tournament.terms.seat_title(seat)}
        return choices._asdict() | mine | {"opponent": sheet.sides[-1 - seat].entrant}

    def _figures(self) -> dict[str, Any]:
        return {"has_bots": any(each.entrant.kind != "human" for each in self.reading.table)}

    def _entrants(self, sight: Sight) -> dict[str, Any]:
        names = self.reading.context(sight)["names"]
        entrants = [each.entrant for each in self.reading.table]
        entrants.sort(key=lambda each: names[each.pk].casefold())
        return {"entrants": entrants, "guests": [each for each in entrants if each.guest]}

    def _outsiders(self, sight: Sight) -> dict[str, Any]:
        tournament = self.tournament
        still_in = tournament.entrants.filter(withdrawn=False, user__isnull=False).values("user")
        outsiders = permissions.eligible_accounts(tournament).exclude(pk__in=still_in)
        if tournament.uses_wood or tournament.one_bot_per_owner:
            wanted = User.Kind.BOT if tournament.one_bot_per_owner else User.Kind.HUMAN
            outsiders = outsiders.filter(kind=wanted)
        return {"outsiders": [(each.username, sight.label(each) or each) for each in outsiders]}
