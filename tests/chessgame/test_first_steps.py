import chess
import pytest

from chessgame.first_steps.models import DoneStep
from chessgame.first_steps.path import STAGES, STEPS
from chessgame.first_steps.walking import SOLO, Walk
from club.desk.removal import remove


def attempt(caller, step, moves, expect=200):
    return caller.post(f"chess/first-steps/{step}/attempts", expect, moves=moves.split())


def fewest_moves(step):
    """By a search of every way, with python-chess's moves."""
    blacks = chess.Board(step.fen).occupied_co[chess.BLACK]
    stars = {*step.stars.split(), *map(chess.square_name, chess.SquareSet(blacks))}
    places, length = {(step.fen.split()[0], frozenset(stars))}, 0
    while all(left for _, left in places):
        boards, places = [(chess.Board(f"{fen} w - -"), left) for fen, left in places], set()
        for board, left in boards:
            for move in list(board.pseudo_legal_moves):
                board.push(move)
                places.add((board.board_fen(), left - {move.uci()[2:4]}))
                board.pop()
        length += 1
    return length


def test_the_path_teaches_each_piece_and_then_the_rules():
    assert [stage.id for stage in STAGES] == [
        *("rook", "bishop", "queen", "king", "knight", "pawn"),
        *("capture", "check", "escape", "mate", "castling", "promotion", "en-passant"),
    ]


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_each_step_is_done_by_its_way_which_is_a_shortest(step):
    walk = Walk(step, step.way.split())
    assert walk.status == "solved"
    assert walk.score == 3
    if step.goal in SOLO:
        assert len(walk.moves) == fewest_moves(step)
    else:
        assert set(Walk(step).legal) == {m.uci() for m in chess.Board(Walk(step).fen).legal_moves}


def test_a_star_is_collected_by_stopping_on_it(ana):
    assert attempt(ana, "rook-2", "")["stars"] == ["b6", "g3", "g6"]
    assert attempt(ana, "rook-2", "b2b8")["stars"] == ["b6", "g3", "g6"]
    assert attempt(ana, "rook-2", "b2b6")["stars"] == ["g3", "g6"]


def test_a_longer_way_scores_less_and_the_best_score_is_kept(ana):
    assert attempt(ana, "rook-1", "d2a2 a2a1 a1a6 a6d6")["score"] == 1
    assert attempt(ana, "rook-1", "d2d6")["score"] == 3
    assert attempt(ana, "rook-1", "d2d3 d3d6")["score"] == 2
    assert ana.get("chess/first-steps")["results"][0]["score"] == 3


@pytest.mark.parametrize(
    ("step", "moves"),
    [
        ("check-1", "a2a3"),
        ("castling-1", "e1f1"),
        ("en-passant-1", "e5e6"),
        ("capture-2", "e3e4"),
    ],
)
def test_missing_the_goal_is_wrong_and_counts_for_nothing(ana, step, moves):
    assert attempt(ana, step, moves)["status"] == "wrong"
    assert not DoneStep.objects.exists()


def test_a_check_that_is_no_mate_is_shown_the_way_out(ana):
    assert attempt(ana, "mate-2", "a7a8")["reply"] in ("e8d7", "e8e7", "e8f7")


def test_bad_moves_say_why(ana):
    assert "rook on d2 cannot move to e3" in attempt(ana, "rook-1", "d2e3", 400)["detail"]
    assert "had ended" in attempt(ana, "rook-1", "d2d6 d6d7", 400)["detail"]
    assert "would be in check" in attempt(ana, "castling-2", "e1g1", 400)["detail"]
    attempt(ana, "dragon-1", "", 404)


def test_the_path_ends_in_a_game_against_level_one(ana):
    game = ana.post("chess/first-steps/game", 201)
    assert [seat["name"] for seat in game["seats"]] == ["ana", "computer:1"]
    assert ana.get("chess/first-steps")["has_played"]


def test_the_teacher_sees_how_far_each_pupil_has_come(ana, ben, organiser, school_class):
    seven_b = school_class("7B", organiser, [ana, ben])
    for step in list(STEPS.values())[:4]:
        attempt(ana, step.id, step.way)
    pupils = organiser.get("chess/classes/7B/progress")["pupils"]
    assert [pupil["first_steps"] for pupil in pupils] == [4, 0]
    assert "The bishop" in organiser.browser.get(f"/chess/classes/{seven_b.id}/progress").text
    remove(organiser.user, ana.user)
    assert not DoneStep.objects.exists()
