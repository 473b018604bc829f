import pytest
from django.db import IntegrityError, transaction

from club.games.models import Game

BLITZ = {"initial": 180, "increment": 2}


def test_a_rematch_rotates_the_seats_and_keeps_the_terms(ana, ben):
    game = ana.create("chess", ben, clock=BLITZ, options={"rules": "classroom"})
    assert ana.do(game, "rematch", 403)["code"] == "forbidden"
    ben.do(game, "resign")
    asked = ana.do(game, "rematch")
    assert (asked["status"], asked["you"]) == ("waiting", 1)
    assert (asked["clock"], asked["options"]) == (BLITZ, {"rules": "classroom"})
    assert ana.do(game, "rematch")["id"] == ben.view(game)["rematch"] == asked["id"]
    answered = ben.do(game, "rematch")
    assert (answered["id"], answered["status"]) == (asked["id"], "playing")
    assert Game.objects.count() == 2


def test_a_declined_rematch_can_be_asked_for_again(ana, ben, chess):
    ben.do(chess, "resign")
    first = ana.do(chess, "rematch")
    ben.do(first, "decline")
    assert ana.view(chess)["rematch"] is None
    assert ben.do(chess, "rematch")["id"] != first["id"]


def test_the_database_allows_one_rematch(ana, ben, chess, cards):
    ben.do(chess, "resign")
    ana.do(chess, "rematch")
    with pytest.raises(IntegrityError), transaction.atomic():
        Game.objects.filter(pk=cards["id"]).update(rematch_of=chess["id"])


def test_pairing_matches_game_and_clock(ana, ben, cai):
    waiting = ana.post("pairings", game="chess", clock=BLITZ)
    assert ana.post("pairings", game="chess", clock=BLITZ)["id"] == waiting["id"]
    assert ben.post("pairings", game="chess")["status"] == "waiting"
    assert ben.post("pairings", game="crazy-eights", clock=BLITZ)["status"] == "waiting"
    paired = cai.post("pairings", game="chess", clock=BLITZ)
    assert (paired["id"], paired["status"]) == (waiting["id"], "playing")


def test_pairing_passes_over_house_rules_and_absent_hosts(ana, ben, cai):
    ana.post("games", 201, game="chess", seats=["ana", None], options={"rules": "classroom"})
    ana.post("games", 201, game="chess", seats=["ana", None], clock=BLITZ)
    assert ben.post("pairings", game="chess")["status"] == "waiting"
    assert cai.post("pairings", game="chess", clock=BLITZ)["status"] == "waiting"
