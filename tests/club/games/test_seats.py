"""Getting up from a table that waits, declining, and what the host can do about it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from club.games.models import Game
from club.games.verification import verify
from tests.support.time import elapse, keep_time


def set_table(host, *seats, **more):
    return host.post("games", 201, game="crazy-eights", seats=[host.name, *seats], **more)


def names(view):
    return [seat["name"] for seat in view["seats"]]


@pytest.mark.parametrize("call", ["decline", "leave"])
def test_a_guest_who_leaves_an_unlisted_table_opens_their_seat_and_no_other(ana, ben, cai, call):
    game = set_table(ana, "ben", None, listed=False)
    cai.do(game, "join")
    view = cai.do(game, call)
    assert view["status"] == "waiting"
    assert names(view) == ["ana", "ben", None]


@pytest.mark.parametrize("call", ["decline", "leave"])
def test_an_invitee_who_gets_up_keeps_their_seat_even_at_a_listed_table(ana, ben, call):
    game = set_table(ana, "ben", None)
    ben.do(game, "join")
    view = ben.do(game, call)
    assert names(view) == ["ana", "ben", None]
    assert view["waiting_for"] == [1, 2]
    assert view["declined"] == []


def test_leaving_twice_is_leaving_once_and_a_host_cannot(ana, ben, cai):
    game = set_table(ana, "ben", None, None)
    for guest in (ben, cai):
        guest.do(game, "join")
        assert guest.do(game, "leave") == guest.do(game, "leave")
    assert "Withdraw" in ana.do(game, "leave", 403)["detail"]


class TestOneOfThreeInviteesDeclines:
    @pytest.fixture
    def declined(self, ana, ben, cai, account):
        dev = account("dev")
        game = set_table(ana, "ben", "cai", "dev", clock={"initial": 60})
        for guest in (cai, dev):
            guest.do(game, "join")
        return ben.do(game, "decline", reason="<b>Homework</b>")

    def test_the_table_waits_and_its_host_reads_who_and_why(self, declined, ana, ben):
        assert ana.view(declined)["status"] == "waiting"
        assert ana.view(declined)["declined"] == [{"seat": 1, "reason": "<b>Homework</b>"}]
        assert "ben declined: “&lt;b&gt;Homework&lt;/b&gt;”" in ana.browser.get("/").text
        assert ben.get("turns", invitations="true")["invitations"] == []

    def test_a_second_tap_keeps_the_reason(self, declined, ben):
        assert ben.do(declined, "decline")["declined"] == declined["declined"]

    def test_they_cannot_end_it_for_the_others(self, declined, ben):
        assert not declined["can_abort"]
        assert ben.do(declined, "abort", 409)["game"]["status"] == "waiting"

    def test_if_it_expires_its_host_still_reads_why_and_can_set_it_again(self, declined, ana):
        elapse(declined, hours=1)
        keep_time()
        home = ana.browser.get("/").text
        assert "ben declined: " in home
        assert "Set the table again" in home
        assert "Fill the seat" not in ana.browser.get("/history").text
        assert names(ana.do(declined, "rematch")) == ["ana", "cai", "dev"]
        assert "ben declined" not in ana.browser.get("/").text

    def test_they_may_change_their_mind(self, declined, ben):
        assert ben.do(declined, "join")["status"] == "playing"

    @pytest.mark.parametrize(
        ("player", "status"), [("computer:1", "playing"), ("eli", "waiting"), (None, "waiting")]
    )
    def test_the_host_fills_the_seat_and_may_tap_twice(
        self, declined, ana, account, player, status
    ):
        account("eli")
        for _ in range(2):
            view = ana.do(declined, "seats/1", player=player, version=declined["version"])
            assert names(view) == ["ana", player, "cai", "dev"]
            assert view["status"] == status
            assert view["declined"] == []

    def test_the_host_goes_on_without_them_and_a_second_tap_removes_nobody(self, declined, ana):
        view = ana.do(declined, "seats/1/remove", version=declined["version"])
        assert names(view) == ["ana", "cai", "dev"]
        assert view["state"]["hand_sizes"] == [5, 5, 5]
        assert view["clocks"] == [60_000] * 3
        assert verify(Game.objects.get()) is None
        again = ana.do(declined, "seats/1/remove", 409, version=declined["version"])
        assert names(again["game"]) == ["ana", "cai", "dev"]

    def test_what_cannot_be_done_to_a_seat_says_why(self, declined, ana, cai):
        assert "host" in cai.do(declined, "seats/1", 403, player=None)["detail"]
        assert "taken" in ana.do(declined, "seats/2", 409, player=None)["detail"]
        assert "two seats" in ana.do(declined, "seats/1", 400, player="cai")["detail"]
        assert "Nobody" in ana.do(declined, "seats/1", 400, player="zed")["detail"]
        assert "no such seat" in ana.do(declined, "seats/4/remove", 404)["detail"]
        assert names(ana.view(declined)) == names(declined)


@pytest.mark.parametrize("listed", [True, False])
def test_a_seat_opened_to_anyone_is_in_the_lobby_unless_the_table_is_unlisted(
    ana, ben, cai, account, listed
):
    dev, game = account("dev"), ben.do(set_table(ana, "ben", "cai", listed=listed), "decline")
    assert dev.get("lobby")["tables"] == dev.get("games")["results"] == []
    ana.do(game, "seats/1", player=None)
    assert len(dev.get("lobby")["tables"]) == len(dev.get("games")["results"]) == listed


def test_a_rated_table_takes_no_computer_and_two_seats_must_stay(ana, ben):
    game = set_table(ana, None, rated=True)
    assert "rated" in ana.do(game, "seats/1", 400, player="computer:1")["detail"]
    assert "Too few" in ana.do(game, "seats/1/remove", 400)["detail"]


def test_an_organiser_who_set_a_table_for_others_hears_of_a_refusal(organiser, ana, ben, cai):
    ben.do(
        organiser.post("games", 201, game="crazy-eights", seats=["ana", "ben", "cai"]), "decline"
    )
    assert "ben declined." in organiser.browser.get("/").text


def test_a_bots_table_ends_at_a_refusal_and_is_set_again_without_who_refused(ana, ben, account):
    robo = account("robo", bot=True)
    game = ben.do(set_table(robo, "ana", "ben"), "decline")
    assert game["summary"] == "ben declined the invitation."
    assert names(robo.do(game, "rematch")) == ["robo", "ana"]


def test_a_declined_table_of_two_is_on_its_hosts_home_page_until_it_is_set_again(ana, ben):
    game = ben.do(set_table(ana, "ben"), "decline", reason="Later")
    assert "ben declined the invitation. “Later”" in ana.browser.get("/").text
    assert "Later" not in ben.browser.get("/").text
    ben.do(game, "rematch", 403)
    again = ana.do(game, "rematch")
    assert names(again) == ["ana", "ben"]
    assert ana.do(game, "rematch")["id"] == again["id"]
    assert "Later" not in ana.browser.get("/").text


@pytest.mark.parametrize(("hours", "shown"), [(14 * 24 - 1, True), (14 * 24 + 1, False)])
def test_a_declined_table_stays_on_its_hosts_home_page_for_two_weeks(ana, ben, hours, shown):
    game = ben.do(set_table(ana, "ben"), "decline", reason="Later")
    Game.objects.filter(pk=game["id"]).update(created_at=timezone.now() - timedelta(hours=hours))
    assert ("Later" in ana.browser.get("/").text) is shown


def test_a_declined_table_can_be_dismissed_by_its_host(ana, ben):
    game = ben.do(set_table(ana, "ben"), "decline", reason="Later")
    ben.do(game, "dismiss", 403)
    assert ana.do(game, "dismiss") == ana.do(game, "dismiss")
    assert "Later" not in ana.browser.get("/").text
