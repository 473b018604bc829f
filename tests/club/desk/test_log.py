"""The log names people as they are called now."""

import json
from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.admin.models import CHANGE, LogEntry

from club.accounts import audit
from club.desk.removal import remove
from club.games.models import Game
from club.tournaments.models import Entrant
from tests.support.desk import act

LOG = "/admin/admin/logentry/"


def told():
    return [audit.tell(entry) for entry in LogEntry.objects.order_by("pk")]


@pytest.fixture
def cup(organiser, ana, ben, cai):
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "players": ["ana", "ben", "cai"]}
    path = f"tournaments/{organiser.post('tournaments', 201, **terms)['id']}"
    organiser.post(f"{path}/start")
    return path


def test_a_withdrawal_names_the_player(organiser, cup):
    organiser.post(f"{cup}/withdraw", players=["ben"])
    assert told() == ["Withdrew ben."]


def test_a_ruling_names_the_winner_and_the_game_by_its_players(organiser, chess):
    act(organiser, chess, outcome="1", reason="100% <sure>")
    page = organiser.browser.get(LOG).text
    assert "Ruled a win for ben: 100% &lt;sure&gt;" in page
    assert f'{chess["id"]}/change/">ana – ben</a>' in page


def test_someone_who_is_removed_is_named_no_more(organiser, account, ana):
    leaver = account("wilhelmina")
    act(organiser, ana.create("chess", leaver), outcome="1", reason="Bell")
    remove(organiser.user, leaver.user)
    assert told()[0] == f"Ruled a win for removed-{leaver.user.pk}: Bell"
    assert "wilhelmina" not in str(list(LogEntry.objects.values()))


def test_only_a_pause_that_changes_something_is_logged(organiser):
    for button in ("resume", "pause", "pause", "resume"):
        organiser.browser.post("/admin/desk/pause", {button: ""})
    assert told() == ["Paused every clock.", "Resumed every clock."]


def test_an_entry_outlasts_its_game(organiser, chess):
    act(organiser, chess, outcome="1", reason="Bell")
    Game.objects.all().delete()
    assert "Ruled a win for a deleted player: Bell" in organiser.browser.get(LOG).text


def test_older_entries_gain_their_names(organiser, chess, cup):
    game, entrant = Game.objects.get(pk=chess["id"]), Entrant.objects.get(user__username="cai")
    worded = {"sentence": "Withdrew entrant %(id)d.", "parameters": {"id": entrant.pk}}
    for subject, message in [
        (game, "Ruled a win for seat 2: 100% fair"),
        (game, "Ruled it off: no win for seat 1: sorry"),
        (entrant.tournament, f"Withdrew entrant {entrant.pk}."),
        (entrant.tournament, json.dumps(worded)),
    ]:
        LogEntry.objects.log_actions(organiser.user.pk, [subject], CHANGE, message)
    import_module("club.desk.migrations.0001_names_in_the_log").name_players(apps, None)
    assert told() == [
        "Ruled a win for ben: 100% fair",
        "Ruled it off: no win for seat 1: sorry",
        "Withdrew cai.",
        "Withdrew cai.",
    ]
