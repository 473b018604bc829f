import re

from django.test import Client

from club.accounts.models import Club, User
from club.games.services import rulings


def menu_of(person):
    nav = re.search(r'(?s)<nav aria-label="Main">(.*?)</nav>', person.browser.get("/").text)[1]
    return re.findall(r'href="([^"]*)"', nav)


def test_play_again_lists_people_who_are_away_with_the_score(organiser, ana, ben, cai):
    for winners in ([0], [0], [1], [], None):
        rulings.rule(ana.create("chess", ben)["id"], organiser.user, winners, "For the test")
    rulings.rule(cai.create("crazy-eights", ana, ben)["id"], organiser.user, [0], "For the test")
    ana.do(ana.create("chess", "computer:1"), "resign")
    found = {row["name"]: row for row in ana.get("opponents")["results"]}
    assert [found["ben"][result] for result in ("won", "drawn", "lost")] == [2, 2, 1]
    assert [found["cai"][result] for result in ("won", "drawn", "lost")] == [0, 0, 1]
    assert not found["ben"]["online"]
    assert "You 2 – 1" in ana.browser.get("/").text
    User.objects.filter(username="cai").update(is_active=False)
    assert [row["name"] for row in ana.get("opponents")["results"]] == ["ben"]


def test_your_turns_come_first_each_seen_from_your_side(ana, ben):
    waiting, mine = ana.create("chess", ben), ben.create("chess", ana)
    ana.act(waiting, "e4")
    ben.act(mine, "d4")
    boards = re.findall(r"(?s)<li data-standing.*?</li>", ana.browser.get("/").text)
    assert [game["id"] in board for game, board in zip((mine, waiting), boards, strict=True)] == [
        1,
        1,
    ]
    assert [re.search(r'data-piece="(\w)"', board)[1] for board in boards] == ["R", "r"]


def test_a_small_card_table_shows_no_hand(ana, ben):
    game = ana.create("crazy-eights", ben)
    shown = re.findall(r'data-card="(\w\w)"', ana.browser.get("/").text)
    assert shown == [game["state"]["top"]]


def test_crazy_eights_is_offered_with_no_clocks_or_ratings(ana):
    cards = re.search(r'(?s)data-game="crazy-eights".*?</section>', ana.browser.get("/").text)[0]
    assert not re.search(r"3\+2|Rated|press Play", cards)
    assert "press Play" in ana.browser.get("/new/crazy-eights").text


def test_the_menu_holds_what_its_reader_uses(school_class, organiser, ana, ben):
    ana.user.auth_token_set.all().delete()
    assert menu_of(ana) == ["/", "/chess/puzzles"]
    ben.do(ben.create("chess", "ana"), "abort")
    school_class("8C")
    organiser.post("tournaments", 201, name="A", game="chess", format="swiss", **{"class": "8C"})
    assert menu_of(ana) == ["/", "/chess/puzzles", "/history"]
    school_class("7B", teacher=ben)
    assert menu_of(ben)[:5] == ["/", "/classes", "/chess/puzzles", "/tournaments", "/chess/studies"]
    assert "/bots" in menu_of(ben)
    assert 'href="/bots"' in ana.browser.get("/").text


def test_an_organisers_first_steps_tick_themselves_off_and_can_be_put_away(organiser, account):
    def ticks(path="/"):
        return organiser.browser.get(path).text.count("<li data-done>")

    assert ticks() == 0
    Club.objects.create(pk=1, name="Rooks")
    assert "Set up your club" not in account("ana").browser.get("/").text
    assert (ticks(), ticks("/admin/")) == (2, 2)
    organiser.browser.post("/admin/desk/first-steps")
    assert "Set up your club" not in organiser.browser.get("/").text


def test_a_stranger_is_shown_no_menu(db):
    assert "/tournaments" not in Client().get("/login").text


def test_play_again_counts_only_the_latest_games(monkeypatch, ana, ben):
    monkeypatch.setattr("club.games.opponents.GAMES_COUNTED", 2)
    for loser in (ana, ben, ben):
        loser.do(ana.create("chess", ben), "resign")
    (row,) = ana.get("opponents")["results"]
    assert (row["won"], row["lost"]) == (2, 0)
