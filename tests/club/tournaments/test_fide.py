"""Seeded events, judged by gacrux's checkers and by FIDE's rules as written out here."""

import random
import subprocess
import sys
from collections import defaultdict
from itertools import groupby

import pytest

from club.accounts.models import User
from club.ratings.models import Ladder, Rating
from club.tournaments.fide import engine
from club.tournaments.fide.report import Board, Outcome, Report

from .event import Event

RESULTS = ["first", "second", "drawn"] * 6
RESULTS += ["first-forfeited", "second-forfeited", "both-forfeited"]
POINTS = {
    "first": (1, 0),
    "second": (0, 1),
    "drawn": (0.5, 0.5),
    "first-forfeited": (0, 1),
    "second-forfeited": (1, 0),
    "both-forfeited": (0, 0),
    "bye": (1,),
    "half-bye": (0.5,),
    "absent": (0,),
}
PLAYED = ("first", "second", "drawn")


def gacrux(tool, trf, tmp_path, *options):
    (file := tmp_path / "event.trf").write_bytes(trf.content)
    command = [sys.executable, "-m", f"gacrux.{tool}", "-i", file, "-c", "-dT", *options]
    return subprocess.run(command, capture_output=True, text=True, check=False).stdout


def run_eventful(cup, rng):
    """With byes, forfeits, absentees, latecomers and withdrawals, and some who come back."""
    view = cup.call("start")
    while view["status"] == "playing":
        assert not view["stuck"]
        for pairing in cup.open_boards():
            cup.give(pairing, rng.choice(RESULTS))
        if view["round"] < view["rounds"]:
            leaver, absent, excused = rng.sample([row["name"] for row in view["standings"]], 3)
            cup.call("join" if rng.random() < 0.3 else "withdraw", players=[leaver])
            cup.call("sit-out", players=[absent], mark="absent")
            cup.call("sit-out", players=[excused], mark="half-bye")
            if rng.random() < 0.6:
                cup.call("join", players=[f"guest:Late {view['round']}"])
        view = cup.call("next-round")
    return view


def histories(cup):
    """For each player and round: the opponent, the seat, the points, and whether it was played."""
    found = defaultdict(dict)
    for each in cup.pairings():
        pair = each["first"], each["second"]
        for seat, points in enumerate(POINTS[each["result"]]):
            played = each["result"] in PLAYED
            found[pair[seat]][each["round"]] = pair[1 - seat], seat, points, played
    return found


def buchholz_and_sonneborn_berger(history, rounds):
    """Article 16 of FIDE's tie-break regulations, as in force from March 2026."""
    games = {
        name: [own.get(number, (None, 0, 0, False)) for number in range(1, rounds + 1)]
        for name, own in history.items()
    }

    def adjusted(name):
        """Rounds sat out after the last for which they were available count as draws."""
        own = games[name]
        there = [n for n, (_, _, points, played) in enumerate(own) if played or points == 1]
        last = max(there, default=-1)
        return sum(0.5 if n > last and not game[0] else game[2] for n, game in enumerate(own))

    def strength(name, opponent, played):
        """An unplayed round is a game with a dummy of one's own score, up to a limit."""
        if played:
            return adjusted(opponent)
        score = sum(game[2] for game in games[name])
        return min(score, adjusted(opponent) if opponent else rounds / 2)

    return {
        name: (
            sum(strength(name, opponent, played) for opponent, _, _, played in own),
            sum(strength(name, opponent, played) * points for opponent, _, points, played in own),
        )
        for name, own in games.items()
    }


@pytest.mark.parametrize(("seed", "size", "rounds"), [(1, 21, 5), (2, 16, 4), (3, 30, 7)])
@pytest.mark.slow
def test_an_eventful_swiss_is_by_the_rules(wooden, tmp_path, seed, size, rounds):
    cup = wooden(size, start=False, rounds=rounds)
    standings = run_eventful(cup, random.Random(seed))["standings"]

    checked = gacrux("pairingchecker", cup.trf(), tmp_path)
    assert checked.count("Round #") == rounds
    assert "Check: True" in checked
    assert "Check: True" in gacrux("tiebreakchecker", cup.trf(), tmp_path, "-s")

    history = histories(cup)
    expected = buchholz_and_sonneborn_berger(history, rounds)
    found = {row["name"]: (row["buchholz"], row["sonneborn_berger"]) for row in standings}
    assert {name: found[name] for name in expected} == expected
    for own in history.values():
        played = [game for number, game in sorted(own.items()) if game[3] and number < rounds]
        opponents = [game[0] for game in own.values() if game[3]]
        assert len(opponents) == len(set(opponents))
        assert all(len(list(run)) <= 2 for _, run in groupby(game[1] for game in played))


def test_the_checker_notices_a_swap(wooden, tmp_path):
    cup = wooden(8, start=False)
    cup.call("start", draft=True)
    cup.call("swap", players=["G04", "G05"])
    cup.call("publish")
    cup.give_all()
    assert "Check: False" in gacrux("pairingchecker", cup.trf(), tmp_path)


def test_a_swiss_on_screens_with_a_rated_latecomer_passes_the_checker(event, account, tmp_path):
    cup, rng = event(9, start=False, rounds=4), random.Random(5)
    cup.players["late"] = account("late")
    ladder = Ladder.objects.create(kind="chess")
    for name, rating in {"p03": 1700, "p07": 1400, "late": 1600}.items():
        Rating.objects.create(ladder=ladder, user=User.objects.named(name), mu=rating, games=9)
    cup.call("start")
    assert cup.pairs()[:2] == [("p03", "p02"), ("p04", "p07")]
    cup.call("join", players=["late"])
    while cup.play_round(rng.choice):
        pass
    numbered = [line[14:53].split() for line in cup.trf().text.splitlines() if line[:3] == "001"]
    assert numbered[:4] == [["p03", "1700"], ["late", "1600"], ["p07", "1400"], ["p00"]]
    assert "Check: True" in gacrux("pairingchecker", cup.trf(), tmp_path)


def test_a_bye_counts_towards_buchholz(wooden):
    cup = wooden(3, rounds=2)
    for _ in range(2):
        cup.give_all("drawn")
        cup.call("next-round")
    # Two have a bye and a draw. The dummy of a bye has at most a draw's points for each round.
    assert sorted(cup.column("points").values()) == [1, 1.5, 1.5]
    assert cup.column("buchholz")["guest:G02"] == 1 + 1


def a_round_exists(players, may_meet, may_rest):
    if len(players) % 2:
        return any(a_round_exists(players - {p}, may_meet, may_rest) for p in may_rest & players)
    if not players:
        return True
    one = min(players)
    others = (other for other in players - {one} if may_meet(one, other))
    return any(a_round_exists(players - {one, other}, may_meet, may_rest) for other in others)


@pytest.mark.parametrize("seed", range(40))
def test_no_round_is_reported_only_where_a_search_finds_none(seed):
    rng = random.Random(seed)
    players = set(range(1, rng.randint(3, 9) + 1))
    boards, met, colours, may_rest = [], set(), defaultdict(list), set(players)

    def due(player):
        run = sum(colours[player]), sum(colours[player][-2:])
        return next((each // abs(each) for each in run if abs(each) > 1), 0)

    def may_meet(one, other):
        return frozenset((one, other)) not in met and due(one) * due(other) <= 0

    for number in range(1, 12):
        pairs = engine.pair(Report(len(players), 20, tuple(boards)), number, players)
        assert (pairs is not None) == a_round_exists(players, may_meet, may_rest)
        if pairs is None:
            return
        for white, black in pairs:
            if not black:
                may_rest.remove(white)
                boards.append(Board(number, white, 0, Outcome.BYE, 1))
                continue
            met.add(frozenset((white, black)))
            colours[white].append(1)
            colours[black].append(-1)
            score = rng.choice([0, 0.5, 1])
            boards.append(Board(number, white, black, Outcome.PLAYED, score, 1 - score))
    pytest.fail("Nine players cannot play eleven legal rounds.")


def test_names_never_shift_a_column(organiser, tmp_path):
    names = ["Zoë Müller-Straße", "林晓岚", "Łukasz " + "Long" * 20, "Ana\n001    9"]
    cup = Event(organiser, [], names, boards="wooden", name="Coupe\nd’été", rounds=1)
    cup.call("start")
    cup.give_all()
    lines = cup.trf().text.splitlines()
    assert lines[0] == "012 Coupe d'ete"
    assert [line[14:47].strip() for line in lines if line.startswith("001")] == [
        "Zoe Muller-Strasse",
        "Player 2",
        ("Lukasz " + "Long" * 20)[:33],
        "Ana 001 9",
    ]
    assert "### 2 林晓岚" in lines
    assert "Check: True" in gacrux("pairingchecker", cup.trf(), tmp_path)


def test_a_round_robin_and_a_round_in_play_are_reported_too(wooden, tmp_path):
    cup = wooden(5, format="round-robin")
    cup.give(cup.open_boards()[0], "drawn")
    cells = [line[91:] for line in cup.trf().text.splitlines() if line.startswith("001")]
    assert sorted(cell[-3:] for cell in cells) == ["- Z", "b  ", "b =", "w  ", "w ="]
    while cup.view()["status"] == "playing":
        cup.give_all()
        cup.call("next-round")
    assert "Check: True" in gacrux("tiebreakchecker", cup.trf(), tmp_path, "-p")


@pytest.mark.parametrize("terms", [{"format": "arena"}, {"games_per_pairing": 2}])
def test_what_a_trf_cannot_hold_is_refused(event, terms):
    cup = event(2, **terms)
    assert "one game each" in cup.trf().json()["detail"]
    assert ">TRF<" not in cup.page().text
