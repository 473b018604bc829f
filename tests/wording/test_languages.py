"""Who gets which language."""

import pytest
from django.test import Client
from django.utils import translation

from chessgame.letters import localised
from chessgame.templatetags.chess_diagram import in_words
from tests.support.callers import play_moves


@pytest.fixture(autouse=True)
def _back_to_english():
    yield
    translation.deactivate()


def language_of(browser, asked, path="/help"):
    return (
        browser.get(path, headers={"Accept-Language": asked}).text.split('lang="')[1].split('"')[0]
    )


@pytest.mark.parametrize(
    ("asked", "given"),
    [
        ("de-AT,en;q=0.5", "de"),
        ("es-419", "es"),
        ("zh-CN,zh", "zh-hans"),
        ("fr,de;q=0.8", "de"),
        ("fr", "en"),
    ],
)
def test_a_page_follows_the_browser(db, asked, given):
    assert language_of(Client(), asked) == given


def test_an_accounts_choice_comes_first_and_ends_with_its_login(ana):
    browser = ana.browser
    ana.post("me/profile", language="es")
    assert language_of(browser, "de") == "es"
    assert language_of(browser, "de", "/nowhere") == "es"
    browser.post("/logout")
    assert language_of(browser, "de") == "de"


def test_a_token_is_answered_in_english_and_a_page_in_its_own_letters(ana, ben):
    ana.post("me/profile", language="de")
    game = ana.create("chess", ben)
    assert ana.act(game, "Nf4", 400)["detail"].startswith("Nf4 is not legal")
    path = f"/api/v1/games/{game['id']}"
    refusal = ana.browser.post(f"{path}/actions", {"action": "Nf4"}, "application/json")
    assert refusal.json()["detail"].startswith("Sf4")
    play_moves(game, [ana, ben], "Nf3")
    assert "1. Nf3" in ana.browser.get(f"{path}/pgn").getvalue().decode()


@pytest.mark.parametrize(
    ("language", "written"),
    [
        ("en", "Rxe8+ Kf7 Nbd2 Bc4 e8=Q# O-O, Bye"),
        ("de", "Txe8+ Kf7 Sbd2 Lc4 e8=D# O-O, Bye"),
        ("es", "Txe8+ Rf7 Cbd2 Ac4 e8=D# O-O, Bye"),
        ("zh-hans", "车xe8+ 王f7 马bd2 象c4 e8=后# O-O, Bye"),
    ],
)
def test_moves_have_the_letters_that_players_use(language, written):
    with translation.override(language):
        assert localised("Rxe8+ Kf7 Nbd2 Bc4 e8=Q# O-O, Bye") == written


@pytest.mark.parametrize(
    ("language", "heard"),
    [
        ("en", "White: king e1, pawn a2, pawn b4. Black: king e8, knight c6."),
        ("de", "Weiß: König e1, Bauer a2, Bauer b4. Schwarz: König e8, Springer c6."),
        ("es", "Blancas: rey e1, peón a2, peón b4. Negras: rey e8, caballo c6."),
    ],
)
def test_a_diagram_is_read_out_in_words(language, heard):
    with translation.override(language):
        assert in_words("4k3/8/2n5/8/1P6/8/P7/4K3 w - - 0 1") == heard
