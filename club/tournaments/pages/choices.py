"""What each viewer can do about their own part in a tournament."""

from collections import defaultdict
from typing import NamedTuple

from club.accounts import permissions
from club.accounts.models import User
from club.games.models import Status

from .reading import Reading

# In a list of the viewer's accounts, their own. Its name would make every viewer an audience.
ONESELF = ""


class Choices(NamedTuple):
    """Games' ids, and accounts' names."""

    own_games: tuple[str, ...]
    may_enter: tuple[str, ...]
    may_resume: tuple[str, ...]
    may_pause: tuple[str, ...]
    may_withdraw: tuple[str, ...]
    needs_a_bot: bool
    runs_it: bool
    # The viewer's place in the current round's list, where there are wooden boards.
    own_sheet: tuple[int, int] | None
    has_certificate: bool


class Chooser:
    """It makes its queries once, and none for a viewer."""

    def __init__(self, reading: Reading) -> None:
        self.tournament = tournament = reading.tournament
        entries = tournament.entrants.values_list(
            "user", "withdrawn", "barred", "paused", named=True
        )
        self.entrants = {each.user: each for each in entries}
        self.took_part = {each.entrant.user_id for each in reading.table if each.took_part}
        eligible = permissions.eligible_accounts(tournament).values_list("pk", "owner", "username")
        self.welcome = {pk for pk, _owner, _name in eligible if tournament.open}
        self.bots = defaultdict[int | None, dict[int, str]](dict)
        for pk, owner, name in eligible:
            self.bots[owner][pk] = name
        self.games = defaultdict(list)
        running = tournament.games.filter(status=Status.PLAYING, damaged=False)
        for game_id, user_id in running.values_list("pk", "seats__user"):
            self.games[user_id].append(game_id)
        self.sheets = reading.sheets(tournament.round) if tournament.uses_wood else []
        self.places = {
            side.entrant.user_id: (place, seat)
            for place, sheet in enumerate(self.sheets)
            for seat, side in enumerate(sheet.sides)
        }

    def choices(self, user: User) -> Choices:
        tournament = self.tournament
        bots = self.bots.get(user.pk, {})
        own = {user.pk: ONESELF} | bots
        is_in = {pk: name for pk, name in own.items() if self._is_in(pk)}
        offered = bots if tournament.one_bot_per_owner else own
        if tournament.is_swiss and not tournament.has_rounds_to_come:
            offered = {}
        elif tournament.uses_wood:
            offered = {user.pk: ONESELF}
        elif tournament.one_bot_per_owner and not is_in.keys().isdisjoint(bots):
            offered = {}
        paused = tuple(name for pk, name in is_in.items() if self.entrants[pk].paused)
        return Choices(
            own_games=tuple(self.games.get(user.pk, ())),
            may_enter=tuple(name for pk, name in offered.items() if self._may_enter(pk)),
            may_resume=paused,
            may_pause=tuple(n for n in is_in.values() if tournament.is_arena and n not in paused),
            may_withdraw=tuple(is_in.values()),
            needs_a_bot=tournament.one_bot_per_owner and user.pk in self.welcome and not bots,
            runs_it=permissions.may_run_tournament(user, tournament),
            own_sheet=self.places.get(user.pk),
            has_certificate=not self.took_part.isdisjoint(own),
        )

    def _is_in(self, user_id: int) -> bool:
        return user_id in self.entrants and not self.entrants[user_id].withdrawn

    def _may_enter(self, user_id: int) -> bool:
        entrant = self.entrants.get(user_id)
        return entrant.withdrawn and not entrant.barred if entrant else user_id in self.welcome
