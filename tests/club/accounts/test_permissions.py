import pytest
from django.test import Client

from club.accounts.models import User
from club.bots.services import create_bot
from club.live.passes import read_token, still_valid
from tests.support import desk
from tests.support.callers import PASSWORD, LocalCaller
from tests.support.jobs import run_jobs


def cup_of(organiser, *players, **terms):
    terms = {"name": "Cup", "game": "chess", "format": "swiss", **terms}
    return f"tournaments/{organiser.post('tournaments', 201, players=players, **terms)['id']}"


def seated(organiser):
    games = organiser.get("games", status="playing")["results"]
    return {seat["name"] for game in games for seat in game["seats"]}


class TestADisabledPupilsBot:
    @pytest.fixture
    def robo(self, ana):
        return LocalCaller(*create_bot(ana.user, "robo"))

    def test_neither_plays_nor_chats_until_its_owner_is_enabled_again(self, robo, ana, organiser):
        game = robo.create("chess", "computer:1")
        desk.disable(organiser, ana)
        robo.act(game, "e4", 401)
        robo.do(game, "chat", 401, text="Still here")
        User.objects.update(is_active=True)
        robo.act(game, "e4")

    def test_loses_its_sockets_and_streams(self, robo, ana, organiser):
        entry = read_token({b"authorization": f"Bearer {robo.token}".encode()})
        assert still_valid([entry]) == {entry}
        desk.disable(organiser, ana)
        assert still_valid([entry]) == set()

    def test_is_not_let_in_by_a_password_or_a_session(self, robo, ana, organiser):
        robo.user.set_password(PASSWORD)
        robo.user.save()
        browser = robo.browser
        desk.disable(organiser, ana)
        assert browser.get("/api/v1/me").status_code == 401
        assert (
            "do not match"
            in Client().post("/login", {"username": "robo", "password": PASSWORD}).text
        )

    def test_cannot_be_challenged(self, robo, ana, ben, organiser):
        desk.disable(organiser, ana)
        assert "Nobody" in ben.post("games", 400, game="chess", seats=["ben", "robo"])["detail"]


class TestADisabledPupil:
    def test_is_not_paired_from_the_lobby_or_by_a_link(self, ana, ben, organiser):
        table = ana.post("pairings", game="chess")
        invitation = ana.post("games", 201, game="chess", seats=["ana", "ben"])
        desk.disable(organiser, ana)
        assert ben.get("lobby")["tables"] == []
        assert ben.get("turns", invitations="true")["invitations"] == []
        assert ben.post("pairings", game="chess")["status"] == "waiting"
        for game in (table, invitation):
            assert "ana cannot play" in ben.do(game, "join", 403)["detail"]

    @pytest.mark.parametrize("format", ["swiss", "round-robin"])
    def test_is_left_out_of_a_tournament_that_starts(self, ana, ben, cai, organiser, format):
        cup = cup_of(organiser, "ana", "ben", "cai", format=format)
        desk.disable(organiser, ana)
        standings = organiser.post(f"{cup}/start")["standings"]
        assert {row["name"] for row in standings} == seated(organiser) == {"ben", "cai"}

    def test_is_left_out_of_the_next_round(self, account, organiser):
        players = {name: account(name) for name in ("ana", "ben", "cai", "dev")}
        organiser.post(f"{cup_of(organiser, *players, rounds=2)}/start")
        for game in organiser.get("games")["results"]:
            players[game["seats"][0]["name"]].do(game, "resign")
        desk.disable(organiser, players["ana"])
        organiser.post(f"tournaments/{game['tournament']}/join", players=["ben"])
        run_jobs()
        assert len(seated(organiser)) == 2
        assert "ana" not in seated(organiser)

    def test_gets_no_slip_and_the_organiser_is_told(self, ana, ben, organiser):
        desk.disable(organiser, ana)
        both = desk.for_selected(
            organiser, desk.USERS, "give_new_passwords", ana.user.pk, ben.user.pk
        )
        alone = desk.for_selected(organiser, desk.USERS, "give_new_passwords", ana.user.pk)
        assert [slip.user.username for slip in both.context["slips"]] == ["ben"]
        for page in (both, alone):
            assert "No new password for ana" in page.text
        assert User.objects.named("ana").check_password(PASSWORD)


@pytest.mark.parametrize("started", [True, False])
def test_a_player_cannot_undo_an_organisers_withdrawal(ana, ben, cai, organiser, started):
    cup = cup_of(organiser, "ana", "ben", "cai", open=True)
    if started:
        organiser.post(f"{cup}/start")
    standings = organiser.post(f"{cup}/withdraw", players=["ana"])["standings"]
    assert len(standings) == (3 if started else 2)
    ana.post(f"{cup}/withdraw")
    ana.post(f"{cup}/join", 403)
    assert "<button" not in ana.browser.get(f"/{cup}").context["live"]["entry"].html
    standings = organiser.post(f"{cup}/join", players=["ana"])["standings"]
    assert [row["withdrawn"] for row in standings] == [False] * 3


@pytest.mark.parametrize("stake", ["self", "bot"])
def test_an_organiser_with_a_stake_reads_the_spectators_only_after_the_game(
    ana, ben, organiser, stake
):
    player = organiser if stake == "self" else LocalCaller(*create_bot(organiser.user, "robo"))
    game = player.create("chess", ana)
    ben.do(game, "chat", 201, text="Qh5 wins")
    ana.do(game, "chat", 201, text="Good luck")
    page = desk.game_page(organiser, game).text
    assert "Good luck" in page
    assert "Qh5 wins" not in page
    ana.do(game, "resign")
    assert "Qh5 wins" in desk.game_page(organiser, game).text


def test_any_other_organiser_reads_both_rooms(cai, organiser, chess):
    cai.do(chess, "chat", 201, text="Qh5 wins")
    assert "Qh5 wins" in desk.game_page(organiser, chess).text
