"""What changes on the tournaments' pages."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from typing import Any, NamedTuple
from urllib.parse import parse_qs

from django.db.models import Count, Q

from club.accounts import permissions
from club.accounts.models import User
from club.games import damage, selectors
from club.games.models import Status
from club.games.pages.feeds import game_row
from club.live.feeds.feed import Feed, Viewer
from club.live.feeds.regions import Region

from . import services, shapes
from .cross_table import cross_table, line_of
from .models import Pairing, Tournament
from .results import LIST_GROUP, tournament_group
from .standings import standings

MOST_IN_PLAY = 20
# In a list of the viewer's accounts, their own. Its name would make every viewer an audience.
ONESELF = ""


class Tournaments(Feed):
    name = "tournaments"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        size = Count("entrants", filter=Q(entrants__struck_off=False))
        latest = Tournament.objects.annotate(size=size).order_by("-created_at")[:100]
        self.ordered = sorted(latest, key=lambda tournament: tournament.status == Status.FINISHED)

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [LIST_GROUP]

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        template = "tournaments/live/list.html"
        yield self.whole("tournaments", template, lambda: {"tournaments": self.ordered})


class Choices(NamedTuple):
    """What a viewer can do about their own part: games' ids, and accounts' names."""

    own_games: tuple[str, ...]
    may_enter: tuple[str, ...]
    may_withdraw: tuple[str, ...]


class OneTournament(Feed):
    name = "tournament"

    def __init__(self, key: str) -> None:
        super().__init__(key)
        self.tournament = tournament = services.find(key)
        self.table = table = standings(tournament)
        self.by_name = {str(each.entrant): each for each in table}
        self.still_in = {each.entrant.user_id for each in table if not each.entrant.withdrawn}
        self.barred = dict(tournament.entrants.values_list("user", "barred"))
        self.bots = defaultdict(list)
        for bot in permissions.enabled_accounts().exclude(owner=None):
            self.bots[bot.owner_id].append(bot)
        running = tournament.games.filter(status=Status.PLAYING, damaged=False)
        self.playing = damage.listable(selectors.seated(running[:MOST_IN_PLAY]))
        self.games = defaultdict(list)
        for game_id, user_id in running.values_list("pk", "seats__user"):
            self.games[user_id].append(game_id)
        self.context = {
            "tournament": tournament,
            "terms": tournament.terms,
            "rows": [shapes.row(each) | {"entrant": each.entrant} for each in table],
            "has_bots": any(each.entrant.kind != "human" for each in table),
            "counts": tournament.pairings.exclude(second=None).aggregate(
                all=Count("pk"), done=Count("pk", filter=~Q(result=Pairing.Result.PENDING))
            ),
        }

    @classmethod
    def groups(cls, key: str) -> list[str]:
        return [tournament_group(key)]

    @classmethod
    def admits(cls, user: User, key: str) -> bool:
        return key.isalnum()

    def regions(self, viewer: Viewer) -> Iterator[Region]:
        choices = self.choices(viewer.user)
        runs_it = permissions.may_run_tournament(viewer.user, self.tournament)
        chosen = self.by_name.get(parse_qs(viewer.query).get("player", [""])[-1])
        yield self._part("heading")
        yield self._part("entry", choices, choices._asdict)
        yield self._part("organising", runs_it, self._for_organisers if runs_it else dict)
        yield self._part("standings")
        yield self._part(
            "line",
            chosen and chosen.entrant.pk,
            lambda: {"chosen": chosen, "line": chosen and line_of(chosen, self.table)},
        )
        yield self._part("cross", more=lambda: {"cross": cross_table(self.tournament, self.table)})
        yield self._part("playing", more=lambda: {"playing": list(map(game_row, self.playing))})

    def choices(self, user: User) -> Choices:
        own = {user.pk: ONESELF} | {bot.pk: bot.username for bot in self.bots.get(user.pk, ())}
        out = [pk for pk in own if pk not in self.still_in]
        return Choices(
            tuple(self.games.get(user.pk, ())),
            tuple(own[pk] for pk in out if not self.barred.get(pk, not self.tournament.open)),
            tuple(name for pk, name in own.items() if pk in self.still_in),
        )

    def _for_organisers(self) -> dict[str, Any]:
        outsiders = permissions.enabled_accounts().exclude(pk__in=filter(None, self.still_in))
        return {"runs_it": True, "outsiders": outsiders}

    def _part(
        self, name: str, audience: Hashable = None, more: Callable[[], dict[str, Any]] = dict
    ) -> Region:
        template = f"tournaments/live/{name}.html"
        return self.whole(name, template, lambda: self.context | more(), audience)
