"""A bot's file on a server. All that must outlast a restart is kept by the server."""

import secrets
import time
from collections.abc import Callable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace

from .cases import Case
from .client import CallFailed, Server
from .errors import Fault, LabError
from .games import Json
from .players.base import SEEDS, Player, decide
from .players.entrants import Entrant
from .table import VIEW_FIELDS
from .terms import Terms

TURNS = "turns?wait=30&invitations=true"
# Games with a process each. The one that has been quiet longest gives way, and starts anew later.
MOST_SEATS = 8
LONGEST_REASON = 100


@dataclass
class Seat:
    player: Player
    seed: int = field(default_factory=lambda: secrets.randbelow(SEEDS))
    has_begun: bool = False


class Connection:
    def __init__(
        self,
        server: Server,
        entrant: Entrant,
        terms: Mapping[str, Terms],
        say: Callable[[str], None],
    ) -> None:
        """`terms` has the games that the bot plays."""
        self.server, self.entrant, self.terms, self.say = server, entrant, terms, say
        self._seats: dict[str, Seat] = {}

    def run(self) -> None:
        """Until it is interrupted, or its token is revoked."""
        is_away = False
        while True:
            try:
                # The first call after an absence does not wait, so that the return is told.
                self.take_turns(self.server.call("turns" if is_away else TURNS, patience=0))
            except CallFailed as failure:
                if failure.status == 401:
                    raise
                if not is_away:
                    self.say(f"{failure} Trying again.")
                is_away = True
                time.sleep(1)
            else:
                if is_away:
                    self.say("The server is back.")
                is_away = False

    def take_turns(self, waiting: Json) -> None:
        for invitation in waiting.get("invitations", ()):
            if reason := self._objection(invitation):
                self._post(invitation, "decline", reason=reason[:LONGEST_REASON])
            elif self._post(invitation, "join"):
                names = " against ".join(seat["name"] or "anyone" for seat in invitation["seats"])
                self.say(f"{self._address(invitation)}: {names}.")
        for game in waiting["results"]:
            self._take_turn(game)

    def close(self) -> None:
        while self._seats:
            self._seats.popitem()[1].player.close()

    def _objection(self, game: Json) -> str | None:
        if game["game"] not in self.terms:
            return f"I play only {' and '.join(each.game.title for each in self.terms.values())}."
        try:
            with closing(self._player(game)):
                return None
        except LabError as error:
            return str(error)

    def _player(self, game: Json) -> Player:
        return self.entrant.player(replace(self.terms[game["game"]], options=game["options"]))

    def _take_turn(self, game: Json) -> None:
        if reason := self._objection(game):
            self.say(f"{self._address(game)}: resigning. {reason}")
            self._post(game, "resign")
            return
        moves = self.server.call(f"games/{game['id']}/moves", patience=0)["results"]
        if len(moves) != game["move_count"]:
            # A takeback or a departure came between the two calls.
            return
        view = {name: game[name] for name in VIEW_FIELDS} | {"moves": moves}
        seat = self._seat(game)
        try:
            if not seat.has_begun:
                seat.player.begin(seat.seed)
                seat.has_begun = True
            action = decide(seat.player, view, seat.seed)
        except Fault as fault:
            self._leave(game)
            case = Case(fault, view, seat.seed, self.terms[game["game"]].move_time)
            self.say(case.told(self.entrant.name, f"In {self._address(game)}") + "It resigns.")
            self._post(game, "resign")
            return
        after = self._post(game, "actions", action=action, version=game["version"])
        if after and after["summary"]:
            self._leave(game)

    def _seat(self, game: Json) -> Seat:
        seat = self._seats.pop(game["id"], None) or Seat(self._player(game))
        if len(self._seats) == MOST_SEATS:
            self._seats.pop(next(iter(self._seats))).player.close()
        self._seats[game["id"]] = seat
        return seat

    def _leave(self, game: Json) -> None:
        self._seats.pop(game["id"]).player.close()

    def _post(self, game: Json, call: str, **data: object) -> Json | None:
        """None if it was refused, as when the game has ended meanwhile."""
        try:
            return self.server.call(f"games/{game['id']}/{call}", data, patience=0)
        except CallFailed as failure:
            if failure.status in (None, 401):
                raise
            self.say(f"{self._address(game)}: {failure}")
            # The same may be asked again at once.
            time.sleep(0.5)
            return None

    def _address(self, game: Json) -> str:
        return f"{self.server.url.rstrip('/')}/games/{game['id']}"
