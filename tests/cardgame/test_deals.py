"""The hands behind a deal's points, and the page that shows every deal."""

import html
import re
import subprocess
import sys

import pytest

from club.games.models import Game, Move
from club.games.verification import verify

RACE = {"target_score": 1000}
VALUES = {"A": 1, "8": 50, "T": 10, "J": 10, "Q": 10, "K": 10}


def play_deal(game, players):
    """Gives the hands that were left, as their own players last saw them."""
    view = players[0].view(game)
    scored = len(view["state"]["score_sheet"])
    while len(view["state"]["score_sheet"]) == scored:
        player = players[view["turn"]]
        action = player.view(game)["legal_actions"][0]
        hands = hands_of(game, players)
        view = player.act(game, action)
    return [[code for code in hand if code != action[:2]] for hand in hands]


def hands_of(game, players):
    return [player.view(game)["state"]["hand"] for player in players]


def deal_page(person, game):
    return person.browser.get(f"/games/{game['id']}/deal").text


def section(page, deal):
    return re.search(f'id="deal-{deal}".*?</section>', page, re.S)[0]


def cards_shown(page, deal, when):
    hands = re.search(f'data-when="{when}".*?</ul>', section(page, deal), re.S)[0]
    return [re.findall(r'data-card="(..)"', hand) for hand in hands.split("<li>")[1:]]


@pytest.fixture
def race(ana, ben):
    return ana.create("crazy-eights", ben, options=RACE)


def test_the_move_that_ends_a_deal_shows_everyone_its_hands(race, ana, ben, cai):
    left = play_deal(race, [ana, ben])
    *others, last = cai.moves(race)
    points = [sum(VALUES.get(rank) or int(rank) for rank, _suit in hand) for hand in left]
    assert [hand["cards"] for hand in last["hands_left"]] == left
    assert [hand["points"] for hand in last["hands_left"]] == points
    assert not any("hands_left" in move for move in others)


def test_while_a_game_goes_on_its_page_has_only_the_deals_that_ended(race, ana, ben, cai):
    assert "data-card" not in deal_page(cai, race)
    left = play_deal(race, [ana, ben])
    page = deal_page(cai, race)
    assert re.findall(r'data-card="(..)"', page) == [code for hand in left for code in hand]
    assert 'id="deal-2"' not in page


@pytest.mark.slow
def test_the_page_shows_every_deal_as_it_was_dealt_and_left(ana, ben, cai):
    players, dealt, left = [ana, ben, cai], [], []
    game = ana.create("crazy-eights", ben, cai, options=RACE)
    for deal in range(3):
        dealt.append([*hands_of(game, players), [ana.view(game)["state"]["top"]]])
        if deal == 1:
            cai.do(game, "resign")
        if deal < 2:
            left.append(play_deal(game, players))
    ben.do(game, "resign")
    page = deal_page(ana, game)
    for deal, hands in enumerate(dealt, 1):
        assert cards_shown(page, deal, "dealt") == [hand for hand in hands if hand]
    for deal, hands in enumerate(left, 1):
        assert cards_shown(page, deal, "left") == [hand for hand in hands if hand]
    assert "before this deal was played out" in section(page, 3)
    assert 'id="deal-4"' not in page


def test_a_game_played_out_has_no_deal_after_its_last(ana, ben):
    game = ana.create("crazy-eights", ben)
    play_deal(game, [ana, ben])
    assert re.findall(r'id="deal-(\d+)"', deal_page(ana, game)) == ["1"]


def test_the_recipe_gives_a_later_deal_from_the_shuffle_that_the_page_names(race, ana, ben):
    # Ana takes the whole pile and plays, so that Ben's draw is from a reshuffle.
    for _ in range(41):
        view = ana.act(race, "draw")
    ana.act(race, view["legal_actions"][0])
    ben.act(race, "draw")
    play_deal(race, [ana, ben])
    hand = ana.view(race)["state"]["hand"]
    ana.do(race, "resign")
    page = deal_page(ana, race)
    shuffle = re.search(r"from shuffle (\d+)", section(page, 2))[1]
    recipe = html.unescape(re.search(r'id="recipe">(.*?)</pre>', page, re.S)[1])
    command = [sys.executable, "-c", recipe.replace(":0:", f":{shuffle}:")]
    _digest, *deck = subprocess.check_output(command, text=True).split()
    assert int(shuffle) > 1
    assert deck[:10:2] == hand


def test_a_table_that_never_started_has_no_deal(ana, ben):
    game = ana.post("games", 201, game="crazy-eights", seats=["ana", "ben"])
    ana.do(game, "abort")
    assert "data-card" not in deal_page(ana, game)


@pytest.mark.slow
def test_a_deal_stored_without_its_hands_verifies_and_shows_them_in_the_end(race, ana, ben):
    left = play_deal(race, [ana, ben])
    last = Move.objects.get(detail__has_key="hands_left")
    del last.detail["hands_left"]
    Move.objects.filter(pk=last.pk).update(detail=last.detail)
    assert verify(Game.objects.get()) is None
    assert "Its hands show when the game is over." in deal_page(ana, race)
    ana.do(race, "resign")
    assert cards_shown(deal_page(ana, race), 1, "left") == [hand for hand in left if hand]


def test_stored_hands_that_are_wrong_do_not_verify(race, ana, ben):
    play_deal(race, [ana, ben])
    last = Move.objects.get(detail__has_key="hands_left")
    last.detail["hands_left"].reverse()
    Move.objects.filter(pk=last.pk).update(detail=last.detail)
    assert "differs from the replay" in verify(Game.objects.get())
