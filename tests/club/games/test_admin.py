import pytest

from club.games.models import Game, Move
from tests.support.callers import play_moves

CHESS, CARDS, MOVES = "chessgame/hostedchess", "cardgame/hostedcrazyeights", "games/move"


@pytest.fixture
def admin(organiser):
    browser = organiser.browser
    return lambda path, **query: browser.get(f"/admin/{path}/", query)


def test_only_an_organiser_gets_in(ana):
    assert ana.browser.get("/admin/").status_code == 302


def test_each_kind_of_game_is_listed_filtered_and_searched(admin, chess, cards):
    assert chess["id"] in admin(CHESS).text
    assert cards["id"] not in admin(CHESS).text
    assert cards["id"] in admin(CARDS, q="ben", status__exact="playing").text
    assert cards["id"] not in admin(CARDS, q="cai").text
    assert cards["id"] not in admin(CARDS, status__exact="finished").text


def test_a_chess_game_shows_its_board_and_moves(admin, ana, ben, chess):
    play_moves(chess, [ana, ben], "e4 d5 exd5")
    page = admin(f"{CHESS}/{chess['id']}/change").text
    assert (page.count("data-piece="), "<td>exd5</td>" in page) == (31, True)
    assert "exd5" in admin(MOVES, q="e4d5", kind="chess").text


def test_a_card_game_shows_hands_and_seed_only_at_the_end(admin, ana, cards):
    drawn = ana.act(cards, "draw")["state"]["hand"][-1]
    secrets = [Game.objects.get().seed, f'data-card="{drawn}"', f"draw {drawn}"]
    page = admin(f"{CARDS}/{cards['id']}/change").text
    assert [secret in page for secret in secrets] == [False] * 3
    ana.do(cards, "resign")
    page = admin(f"{CARDS}/{cards['id']}/change").text
    assert [secret in page for secret in secrets] == [True] * 3


@pytest.mark.parametrize(
    ("path", "lookup"),
    [(CARDS, "seed__startswith"), (CARDS, "snapshot__icontains"), (MOVES, "secret__icontains")],
)
def test_a_secret_cannot_be_guessed_through_a_filter(admin, cards, path, lookup):
    assert admin(path, **{lookup: "7"}).status_code == 400


def test_games_and_moves_are_read_only(organiser, ana, chess):
    ana.act(chess, "e4")
    for path in (f"{CHESS}/{chess['id']}", f"{MOVES}/{Move.objects.get().pk}"):
        for verb in ("change", "delete"):
            assert organiser.browser.post(f"/admin/{path}/{verb}/").status_code == 403


def test_an_organiser_manages_accounts(organiser, admin, ana):
    form = {"username": "ANA", "kind": "bot", "usable_password": "false"}
    assert "That name is taken" in organiser.browser.post("/admin/accounts/user/add/", form).text
    organiser.browser.post("/admin/accounts/user/add/", {**form, "username": "robo"})
    assert "robo" in admin("accounts/user", kind__exact="bot").text
    assert admin(f"accounts/user/{ana.user.pk}/change").status_code == 200
