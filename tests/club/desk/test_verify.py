import pytest
from django.core.management import CommandError, call_command

from club.desk import checking
from club.games.models import Game, Move, Seat
from club.games.verification import verify
from tests.support import desk
from tests.support.callers import play_moves
from tests.support.jobs import run_jobs, take_turn


@pytest.fixture
def games(ana, ben, cai, chess):
    play_moves(chess, [ana, ben], "e4 e5 Nf3")
    offer = ana.do(chess, "offers", type="takeback")["offers"][0]
    ben.do(chess, f"offers/{offer['id']}/accept")
    play_moves(chess, [ana, ben], "d4 d5")
    ana.do(chess, "resign")
    cards = ana.create("crazy-eights", ben, cai)
    ana.act(cards, "draw")
    ben.do(cards, "resign")
    cai.do(cards, "resign")
    return {"chess": chess["id"], "cards": cards["id"]}


def test_honest_games_agree(games, capsys):
    call_command("verify")
    assert "All 2 games agree" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("kind", "model", "which", "change", "words"),
    [
        (
            "chess",
            Move,
            {"number": 2},
            {"action": "e7e4"},
            "Entry 2 (move 2, move e7e4) is not legal",
        ),
        ("chess", Move, {"number": 6}, {"action": "d2d3"}, "Entry 6 (move 3, move d2d3) differs"),
        ("chess", Seat, {}, {"won": True}, "The result"),
        ("chess", Game, {}, {"snapshot": {"format": 1}}, "The snapshot after move 4"),
        ("cards", Game, {}, {"seed": "0" * 64}, "digest"),
        ("cards", Move, {"number": 1}, {"secret": {"cards": []}}, "Entry 1"),
    ],
)
def test_the_first_difference_is_named(games, kind, model, which, change, words):
    model.objects.filter(**{"pk" if model is Game else "game": games[kind]}, **which).update(
        **change
    )
    assert words in verify(Game.objects.get(pk=games[kind]))
    with pytest.raises(CommandError, match="1 of 2"):
        call_command("verify")


def test_the_admin_verifies_as_one_job_with_progress_and_names_what_differs(
    games, organiser, monkeypatch
):
    monkeypatch.setattr(checking, "STEP_SECONDS", 0)
    Game.objects.filter(pk=games["cards"]).update(snapshot="junk")
    pages = [
        desk.for_selected(organiser, desk.GAMES, "verify_games", *games.values()) for _ in "12"
    ]
    assert pages[0].redirect_chain == pages[1].redirect_chain
    take_turn("verify")
    address = pages[0].redirect_chain[0][0]
    for page in (address, "/admin/"):
        assert "1 of 2" in organiser.browser.get(page).text
    assert organiser.browser.get(address)["Refresh"] == "1"
    run_jobs()
    done = organiser.browser.get(address)
    assert "1 game of 2 differs" in done.text
    assert f">{games['cards']}</a>" in done.text
    assert "Refresh" not in done


def test_a_wrong_checkpoint_is_found_and_rebuilding_drops_it(games, organiser):
    Move.objects.filter(game=games["chess"], number=2).update(snapshot={})
    assert "A snapshot in the log" in verify(Game.objects.get(pk=games["chess"]))
    desk.act(organiser, {"id": games["chess"]}, rebuild="")
    run_jobs()
    assert verify(Game.objects.get(pk=games["chess"])) is None
