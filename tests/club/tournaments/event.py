"""Running a tournament through the API."""

from club.tournaments.running import game_results
from tests.support.jobs import run_jobs


class Event:
    def __init__(self, organiser, players, guests=(), **terms):
        self.organiser, self.players = organiser, {player.name: player for player in players}
        terms = {"name": "Cup", "game": "chess", "format": "swiss", **terms}
        names = [*self.players, *(f"guest:{name}" for name in guests)]
        self.id = organiser.post("tournaments", 201, players=names, **terms)["id"]
        self.path = f"tournaments/{self.id}"

    def call(self, verb, by=None, expect=200, **data):
        return (by or self.organiser).post(f"{self.path}/{verb}", expect, **data)

    def games(self):
        """Those in play, once the referee has done what is due."""
        game_results.follow_up(self.id)
        run_jobs()
        found = self.organiser.get("games", status="playing", tournament=self.id, limit=200)
        return found["results"]

    def play_round(self, loser=max):
        games = self.games()
        for game in games:
            self.players[loser(names_in(game))].do(game, "resign")
        return games

    def view(self):
        run_jobs()
        if (view := self.organiser.get(self.path))["draft"] is None:
            self.games()
            view = self.organiser.get(self.path)
        return view

    def column(self, name):
        return {row["name"]: row[name] for row in self.view()["standings"]}

    def pairings(self, **query):
        return self.organiser.get(f"{self.path}/pairings", **query)["results"]

    def pairs(self, **query):
        return [(each["first"], each["second"]) for each in self.pairings(**query)]

    def open_boards(self):
        return [each for each in self.pairings() if each["result"] is None and each["on_wood"]]

    def give(self, pairing, result, expect=200, by=None, **more):
        return self.call(f"pairings/{pairing['id']}/result", by, expect, result=result, **more)

    def give_all(self, result="first"):
        for pairing in self.open_boards():
            self.give(pairing, result)

    def trf(self, by=None):
        return (by or self.organiser).client.get(f"/api/v1/{self.path}/trf")

    def page(self, path="", by=None):
        return (by or self.organiser).browser.get(f"/{self.path}{path}")


def names_in(game):
    return [seat["name"] for seat in game["seats"]]


def guests(count):
    return [f"G{number:02}" for number in range(count)]
