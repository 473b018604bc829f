import random

import pytest
from django.utils import timezone

from cardgame.computer import CardComputer
from cardgame.engine import CrazyEights, IllegalActionError
from cardgame.seat_view import facing, played, state_for
from club.accounts import permissions
from club.accounts.models import User
from club.desk import timeline
from club.games.conflicts import StaleVersion
from club.games.models import Channel, Game, Seat
from club.games.services import play
from club.games.verification import verify
from tests.support.jobs import run_jobs


@pytest.fixture
def table(ana, ben, cai):
    User.objects.update(seen_at=timezone.now())
    return ana.create("crazy-eights", ben, cai, options={"target_score": 500})


def goes_offline(person):
    User.objects.filter(pk=person.user.pk).update(seen_at=None)


def test_a_computer_is_dealt_into_the_seat_of_someone_who_resigned(ana, ben, cai, table):
    ana.do(table, "resign")
    assert [each.view(table)["vacated"] for each in (ana, ben, cai)] == [[], [0], [0]]
    view = ben.do(table, "seats/0/stand-in")
    assert view["seats"][0] == {"name": "computer:2", "kind": "computer"}
    assert view["faces"][0]["kept_for"] is None
    ana.do(table, "join", 409)
    assert [game["id"] for game in ana.get("games", player="ana")["results"]] == [table["id"]]
    assert view["departed"] == []
    assert view["state"]["hand_sizes"] == [5, 5, 5]
    assert cai.do(table, "seats/0/stand-in")["version"] == view["version"]
    assert "cards" not in ben.moves(table)[-1]
    while (view := ben.view(table))["turn"]:
        player = (ben, cai)[view["turn"] - 1]
        player.act(table, player.view(table)["legal_actions"][0])
    run_jobs()
    assert ben.moves(table)[-1]["seat"] == 0
    assert verify(Game.objects.get()) is None
    ben.do(table, "resign")
    cai.do(table, "resign")
    assert verify(Game.objects.get()) is None
    assert len(ben.get(f"games/{table['id']}/states")["results"]) == len(ben.moves(table)) + 1
    assert ben.browser.get(f"/games/{table['id']}/deal").status_code == 200
    assert ana.get(f"games/{table['id']}/second-opinion")["choices"] == 0
    told = [(line.player, line.text) for line in timeline.lines(Game.objects.get(), [], False)]
    assert told[0] == ("ana", "resigned")


def test_it_plays_the_hand_of_someone_who_walked_away_until_they_return(ana, ben, table):
    ben.do(table, "seats/0/stand-in", 403)
    goes_offline(ana)
    hand = ana.view(table)["state"]["hand"]
    ben.do(table, "seats/0/stand-in")
    assert ana.view(table)["state"]["hand"] is None
    assert table["id"] in ana.browser.get("/").text
    assert ana.do(table, "join")["state"]["hand"] == hand
    run_jobs()
    assert ana.view(table)["move_count"] == 0
    assert ben.view(table)["vacated"] == []


def test_a_move_that_the_computer_was_thinking_out_is_dropped_when_its_person_returns(
    ana, ben, table
):
    goes_offline(ana)
    thinking = ben.do(table, "seats/0/stand-in")["version"]
    ana.do(table, "join")
    with pytest.raises(StaleVersion):
        play.act(table["id"], Seat(index=0), "draw", thinking, Channel.COMPUTER)


def test_an_organiser_cannot_look_at_the_hands_while_a_computer_keeps_their_seat(organiser, ben):
    table = organiser.create("crazy-eights", ben)
    goes_offline(organiser)
    ben.do(table, "seats/0/stand-in")
    assert not permissions.may_reveal(organiser.user, Game.objects.get())


def test_nobody_is_dealt_in_while_a_bot_plays(account, ana, ben):
    table = ana.create("crazy-eights", ben, account("robo", bot=True))
    ana.do(table, "resign")
    ben.do(table, "seats/0/stand-in", 403)


def test_someone_who_is_away_keeps_their_seat_while_nobody_waits_for_them(ana, cai, table):
    goes_offline(cai)
    ana.do(table, "seats/2/stand-in", 403)
    ana.do(table, "seats/7/stand-in", 403)


@pytest.mark.parametrize(
    ("game", "terms"),
    [("crazy-eights", {"rated": True}), ("crazy-eights", {"clock": {"days": 3}}), ("chess", {})],
)
def test_other_tables_take_no_stand_in(ana, ben, game, terms):
    table = ana.create(game, ben, **terms)
    goes_offline(ana)
    ben.do(table, "seats/0/stand-in", 403)


def test_a_hand_is_not_dealt_from_too_few_cards():
    game = CrazyEights(3, "0" * 64)
    game.leave(2)
    for _ in range(25):
        game.play("draw")
    before = game.snapshot()
    with pytest.raises(IllegalActionError, match="Too few cards"):
        game.bring_back(2)
    assert game.snapshot() == before


@pytest.mark.parametrize("seed", range(15))
def test_no_card_is_lost_and_bots_can_follow_as_seats_come_and_go(seed):
    rng, game, moves = random.Random(seed), CrazyEights(4, f"{seed:064x}"), []
    options = {"hand_size": 5, "draw_limit": None, "specials": False, "target_score": None}
    while not game.outcome() and len(moves) < 150:
        seat, faced, deal = rng.randrange(4), facing(game), game.deal
        largest = max(len(player.hand) for player in deal.players)
        if seat not in deal.seated and len(deal.draw_pile) + len(deal.discards) > largest:
            kind, step = "return", game.bring_back(seat)
        elif seat in deal.seated and len(deal.seated) > 2 and rng.random() < 0.1:
            kind, step = "departure", game.leave(seat)
        else:
            kind, seat, step = "move", game.turn, game.play(rng.choice(game.legal_actions()))
        moves.append(played(step, faced).entry(seat, may_know=False, type=kind))
        held = [card for player in deal.players for card in player.hand]
        assert len({*held, *deal.draw_pile, *deal.discards}) == 52
        if not game.outcome():
            view = {"you": game.turn, "options": options, "state": state_for(game, game.turn)}
            view |= {"moves": moves, "legal_actions": game.legal_actions()}
            assert (
                state_for(CrazyEights.sample(view, rng), None)["hand_sizes"]
                == (view["state"]["hand_sizes"])
            )
            assert CardComputer().choose(3, view, moves, 0) in view["legal_actions"]
