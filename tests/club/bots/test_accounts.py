import re

import pytest

from club.accounts.models import Token, User
from club.games.services import tables
from club.live import presence
from tests.support.callers import LocalCaller


def submit(person, do, name, **more):
    return person.browser.post("/bots", {"do": do, "name": name, **more}, follow=True).text


def make_bot(owner, name):
    token = re.search(r'id="token"[^>]*>(\w+)', submit(owner, "bot", name))[1]
    return LocalCaller(User.objects.named(name), token)


def challenge(caller, bot, expect):
    return caller.post("games", expect, game="chess", seats=[caller.name, bot.name])


def test_a_token_is_shown_once_lists_its_last_use_and_can_be_revoked(ana):
    bot = make_bot(ana, "robo")
    page = ana.browser.get("/bots").text
    assert (bot.token in page, page.count("never used")) == (False, 2)
    assert bot.get("me") == {"name": "robo", "kind": "bot"}
    presence.flush()
    assert "last used" in ana.browser.get("/bots").text
    submit(ana, "revoke", bot.token[:15])
    bot.get("me", 401)


def test_nobody_else_manages_a_bot(ana, ben):
    bot = make_bot(ana, "robo")
    assert "no bot called robo" in submit(ben, "token", "robo")
    assert "no bot called robo" in submit(ben, "challengers", "robo", challengers="owner")
    submit(ben, "revoke", bot.token[:15])
    assert Token.objects.filter(user=bot.user).count() == 1


def test_a_bad_name_is_explained(ana):
    assert "That name is taken" in submit(ana, "bot", "ANA")


@pytest.mark.parametrize(
    ("choice", "person", "other_bot"),
    [("anyone", 201, 201), ("people", 201, 403), ("owner", 403, 403)],
)
def test_an_owner_chooses_who_may_challenge(ana, ben, choice, person, other_bot):
    bot = make_bot(ana, "robo")
    submit(ana, "challengers", "robo", challengers=choice)
    challenge(ana, bot, 201)
    challenge(make_bot(ana, "sibling"), bot, 201)
    challenge(ben, bot, person)
    challenge(make_bot(ben, "rival"), bot, other_bot)
    bot.get("turns")
    presence.flush()
    assert ("Challenge robo" in ben.browser.get("/").text) == (person == 201)


def test_invitations_received_use_up_nothing(ana, ben, monkeypatch):
    monkeypatch.setattr(tables, "MOST_LIVE_GAMES", 2)
    for _ in range(2):
        ben.do(challenge(ana, ben, 201), "join")
    assert challenge(ana, ben, 429)["code"] == "throttled"
    challenge(ben, ana, 201)


def test_one_call_gives_every_game_that_waits_most_urgent_first(ana, ben):
    slow = [ana.create("crazy-eights", ben)["id"] for _ in range(9)]
    quick = ana.create("chess", ben, clock={"initial": 60})["id"]
    ben.create("chess", ana)
    invitation = challenge(ben, ana, 201)["id"]
    assert ana.get("turns").keys() == {"results"}
    turns = ana.get("turns", invitations="true")
    assert [view["id"] for view in turns["results"]] == [quick, *slow]
    assert [view["id"] for view in turns["invitations"]] == [invitation]
