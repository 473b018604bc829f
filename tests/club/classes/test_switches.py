"""Chat and games, switched off for a lesson."""

from datetime import timedelta

import pytest
from django.db.models import F

from club.bots.services import create_bot
from club.classes.models import SchoolClass
from club.games.pages.feeds import Online, Tables
from club.live.feeds.feed import Viewer
from tests.support.callers import LocalCaller, play_moves

WHY = "Your teacher has switched Chess off for this lesson."


@pytest.fixture
def switch_off(lee, seven):
    return lambda *off, **more: lee.post(f"{seven}/switches", off=off, **more)


def region(feed, person, element_id):
    regions = {each.id: each for each in feed.regions(Viewer(person.user))}
    return regions[element_id].html_for(person.user.pk)


class TestAGameThatIsOff:
    def test_cannot_be_created_or_paired_but_the_other_can(self, switch_off, ana):
        switch_off("chess")
        assert ana.post("games", 403, game="chess", seats=["ana", "computer:1"])["detail"] == WHY
        assert ana.post("pairings", 403, game="chess")["detail"] == WHY
        assert ana.create("crazy-eights", "computer:1")["status"] == "playing"

    def test_cannot_be_joined_or_offered_to_a_pupil(self, switch_off, ana, cai):
        invitation, table = cai.create("chess", "ana"), cai.create("chess", None)
        switch_off("chess")
        assert ana.do(invitation, "join", 403)["detail"] == WHY
        assert ana.do(table, "join", 403)["detail"] == WHY
        assert "ana cannot play" in cai.do(table, "seats/1", 403, player="ana")["detail"]
        cai.post("games", 403, game="chess", seats=["cai", "ana"])
        assert ana.do(invitation, "decline")["status"] == "aborted"

    def test_does_not_start_at_a_table_that_a_pupil_had_opened(self, switch_off, ana, cai):
        table = ana.post("pairings", game="chess")
        switch_off("chess")
        cai.do(table, "join", 403)
        ana.do(table, f"seats/{1 - table['you']}", 403, player="computer:1")
        assert cai.post("pairings", game="chess")["status"] == "waiting"

    def test_does_not_start_by_going_on_without_a_seat(self, switch_off, ana):
        table = ana.create("crazy-eights", "computer:1", None)
        switch_off("crazy-eights")
        ana.do(table, "seats/2/remove", 403)

    def test_is_played_to_its_end_but_not_again(self, switch_off, ana, ben, chess):
        switch_off("chess")
        assert play_moves(chess, [ana, ben], "f3 e5 g4 Qh4")["status"] == "finished"
        assert ana.do(chess, "rematch", 403)["detail"] == WHY

    def test_is_refused_on_the_lichess_routes(self, switch_off, ana, cai):
        invitation = cai.create("chess", "ana")
        switch_off("chess")
        for path in ("/api/challenge/cai", f"/api/challenge/{invitation['id']}/accept"):
            assert ana.client.post(path, "{}", "application/json").json() == {"error": WHY}

    def test_goes_on_in_a_tournament(self, switch_off, organiser, ana):
        terms = {"name": "Cup", "game": "chess", "format": "swiss", "players": ["ana", "ben"]}
        cup = organiser.post("tournaments", 201, **terms)["id"]
        switch_off("chess")
        organiser.post(f"tournaments/{cup}/start")
        assert len(ana.get("games", status="playing")["results"]) == 1

    def test_is_still_on_for_the_teacher_and_for_outsiders(self, switch_off, lee, cai):
        switch_off("chess")
        assert lee.create("chess", cai)["status"] == "playing"

    def test_is_not_offered(self, switch_off, ana, ben, cai, account, arrive, chess):
        theirs, own = cai.create("chess", None), ben.create("chess", None)
        cai.create("chess", "ana")
        arrive(account("robo", bot=True))
        switch_off("chess")
        assert region(Tables(""), ana, "tables") == ""
        assert theirs["id"] in region(Tables(""), account("dev"), "tables")
        assert own["id"] not in region(Tables(""), cai, "tables")
        assert 'value="chess"' not in region(Online(""), ana, "bots")
        assert 'value="chess"' in region(Online(""), cai, "bots")
        assert "Accept" not in ana.browser.get("/").text
        assert "Create game" not in ana.browser.get("/new/chess").text
        for path in ("/", "/new/chess", f"/games/{chess['id']}"):
            assert WHY in ana.browser.get(path).text
            assert WHY not in cai.browser.get(path).text


class TestChatThatIsOff:
    def test_can_be_neither_written_nor_read(self, switch_off, ana, ben, chess):
        ben.do(chess, "chat", 201, text="Hello")
        switch_off("chat")
        assert "Your teacher" in ana.do(chess, "chat", 403, text="Hi")["detail"]
        assert ana.get(f"games/{chess['id']}/chat")["results"] == []
        assert ana.client.get(f"/api/board/game/{chess['id']}/chat").json() == []
        page = ana.browser.get(f"/games/{chess['id']}").text
        assert 'id="chat"' not in page
        assert "Your teacher has switched chat off" in page

    def test_holds_for_a_pupil_who_watches_and_for_their_bot(self, switch_off, ana, cai):
        game, bot = cai.create("chess", "computer:1"), LocalCaller(*create_bot(ana.user, "robo"))
        switch_off("chat")
        ana.do(game, "chat", 403, text="Psst")
        bot.do(game, "chat", 403, text="Psst")
        cai.do(game, "chat", 201, text="Hello")

    def test_holds_for_a_pupils_opponent_but_not_for_spectators(self, switch_off, ana, cai, lee):
        game = ana.create("chess", cai)
        switch_off("chat")
        assert "someone at this table" in cai.do(game, "chat", 403, text="Hi")["detail"]
        lee.do(game, "chat", 201, text="Nice move")


def test_a_switch_that_is_forgotten_comes_back_on(switch_off, lee, seven, ana, chess):
    switch_off("chat", "chess", minutes=45)
    SchoolClass.objects.update(switched_off_until=F("switched_off_until") - timedelta(minutes=44))
    ana.do(chess, "chat", 403, text="Hello")
    SchoolClass.objects.update(switched_off_until=F("switched_off_until") - timedelta(minutes=2))
    ana.do(chess, "chat", 201, text="Hello")
    assert WHY not in ana.browser.get("/").text
    assert lee.get(seven)["switched_off"] == []


def test_each_of_a_pupils_classes_has_its_say(switch_off, organiser, ray, eight, ana, chess):
    organiser.post(f"{eight}/pupils", pupils=["ana"])
    ray.post(f"{eight}/switches", off=["chat"])
    switch_off("chess")
    ana.post("pairings", 403, game="chess")
    switch_off()
    ana.post("pairings", game="chess")
    ana.do(chess, "chat", 403, text="Hello")


def test_the_pages_form_sets_and_lifts_them(lee, seven):
    form = {"off": ["chat", "chess"], "minutes": 30}
    assert "comes back on in" in lee.browser.post(f"/{seven}/switches", form, follow=True).text
    assert lee.get(seven)["switched_off"] == ["chat", "chess"]
    lee.browser.post(f"/{seven}/switches", {**form, "all_on": ""})
    assert lee.get(seven)["switched_off"] == []


@pytest.mark.parametrize("body", [{"off": ["go"]}, {"off": ["chat"], "minutes": 10_000}, {}])
def test_bad_input_is_refused(lee, seven, body):
    lee.post(f"{seven}/switches", 400, **body)
