import pytest

from chessgame.puzzles.models import Puzzle, Source
from tests.support.jobs import run_jobs

from .positions import attempt

pytestmark = pytest.mark.usefixtures("seven_b")

FORK = "2q1k3/5ppp/8/8/4N3/8/5PPP/R5K1 w - - 0 1"
# The rook or the bishop can take the queen.
TWO_WAYS = "6k1/5ppp/8/3q4/8/1B6/5PPP/3R2K1 w - - 0 1"
PGN = f"""[FEN "{FORK}"]

{{Gewinne die Dame, schön!}} 1. Nd6+ (1. Nf6+? gxf6) (1. Ra8! Qxa8 2. h3) Kd7 2. Nxc8 Kxc8 *

[FEN "2r3k1/5ppp/8/8/8/8/5PPP/R3R1K1 b - - 0 1"]

1... Rc7 2. Re8# 1-0
"""
EPD = f"""{TWO_WAYS[:-4]} bm Rxd5 Bxd5; id "One; two";
{FORK[:-4]} bm Nd6+; pv Nd6+ Kd7 Nxc8; id "2"; c0 "Win the queen.";
"""


def make(teacher, expect=201, **sent):
    made = teacher.post("chess/puzzles", expect, **{"position": FORK, "solution": ["Nd6+"]} | sent)
    return f"chess/puzzles/{made['id']}" if expect < 300 else made["detail"]


def upload(teacher, data, expect=201, query=""):
    answer = teacher.client.post(f"/api/v1/chess/puzzles/imports{query}", data, "text/plain")
    assert answer.status_code == expect, answer.text
    return answer.json()


def stored():
    own = Puzzle.objects.filter(source=Source.OWN).order_by("pk")
    return [(each.lead_in, each.solution, each.other_answers, each.prompt) for each in own]


def test_a_puzzle_has_its_prompt_its_themes_and_its_other_answers(teacher):
    line, other = ["Nd6+", "Kd7", "Nxc8", "Kxc8"], ["Ra8", "Qxa8", "h3"]
    path = make(teacher, solution=line, other_answers=[other], prompt="Win the queen.")
    assert teacher.get(path)["prompt"] == "Win the queen."
    assert "fork" in teacher.get(path)["themes"]
    assert attempt(teacher, path, "a1a8") == {"status": "continue", "reply": "c8a8"}
    assert attempt(teacher, path, "a1a8 h2h3")["status"] == "solved"
    assert attempt(teacher, path, "e4d6 d6c8")["status"] == "solved"
    assert teacher.get(path)["you"]["rating_change"] is None


def test_making_it_again_gives_the_same_puzzle(teacher):
    assert make(teacher) == make(teacher, 200, prompt="Check.") == make(teacher, 200)
    assert stored() == [("", "e4d6", [], "Check.")]


def test_the_side_that_moves_first_and_last_is_the_solver_whoever_is_at_the_bottom(teacher):
    upload(teacher, f'[FEN "{FORK}"]\n[Orientation "black"]\n\n1. Nd6+ Kd7 2. Nxc8 *')
    assert stored() == [("", "e4d6 e8d7 d6c8", [], "")]


def test_a_comment_that_names_the_answer_is_no_prompt(teacher):
    upload(teacher, f'{FORK[:-4]} bm Nd6+; id "Number 4"; c0 "Nd6+=10, Ra8=2";')
    assert stored() == [("", "e4d6", [], "Number 4")]


@pytest.mark.parametrize(
    ("sent", "says"),
    [
        ({"position": "8/8/8/8/8/8/8/8 w"}, "needs exactly one king"),
        ({"solution": []}, "at least one move"),
        ({"solution": ["Nd6+", "Ke8"]}, "not legal"),
        ({"solution": ["Ra2", "Kd7", "Ra1", "Ke8"] * 7}, "at most 12 moves"),
        ({"other_answers": [["Nd6+", "Kd8", "Nxc8"]]}, "must differ in one of the solver’s moves"),
        ({"study": "abc"}, "or a study and a chapter"),
        ({"prompt": "x" * 301}, "300"),
    ],
)
def test_a_bad_puzzle_says_why(teacher, sent, says):
    assert says in make(teacher, 400, **sent)
    assert stored() == []


def test_a_pupil_neither_makes_one_nor_sees_one_until_it_is_given(teacher, ana):
    make(ana, 403)
    ana.get(make(teacher), 403)
    assert ana.get("chess/puzzles", source="own")["results"] == []


def test_the_engine_warns_of_a_second_solution_until_it_is_accepted(teacher, either_engine):
    path = make(teacher, position=TWO_WAYS, solution=["Rxd5"])
    sound = make(teacher, position=FORK.replace("R5K1", "6K1"), solution=["Nd6+", "Kd7", "Nxc8"])
    assert teacher.get(f"{path}/answer")["second_solutions"] is None
    run_jobs()
    ((second,),) = teacher.get(f"{path}/answer")["second_solutions"]
    assert second["san"] == "Bxd5"
    assert teacher.get(f"{sound}/answer")["second_solutions"] == []
    assert "second solution" in teacher.browser.get("/chess/puzzles/all?source=own").text
    teacher.post(f"{path}/edit", other_answers=[["Bxd5"]])
    assert teacher.get(f"{path}/answer")["second_solutions"] == []


def test_a_chapter_becomes_a_puzzle(teacher):
    study = teacher.client.post("/api/v1/chess/studies", PGN, "application/x-chess-pgn").json()
    teacher.post("chess/puzzles", 201, study=study["id"], chapter=study["chapters"][0]["id"])
    assert stored() == [("", "e4d6 e8d7 d6c8", ["a1a8 c8a8 h2h3"], "Gewinne die Dame, schön!")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "windows-1252"])
def test_each_game_of_a_pgn_file_becomes_a_puzzle(teacher, encoding):
    query = "?encoding=windows-1252" * (encoding == "windows-1252")
    assert upload(teacher, PGN.replace("\n", "\r\n").encode(encoding), query=query)["errors"] == []
    assert stored() == [
        ("", "e4d6 e8d7 d6c8", ["a1a8 c8a8 h2h3"], "Gewinne die Dame, schön!"),
        ("c8c7", "e1e8", [], ""),
    ]


def test_each_line_of_an_epd_file_becomes_a_puzzle_once(teacher):
    first, again = upload(teacher, EPD), upload(teacher, EPD)
    assert again == first | {"known": 2}
    assert stored() == [
        ("", "d1d5", ["b3d5"], "One; two"),
        ("", "e4d6 e8d7 d6c8", [], "Win the queen."),
    ]


@pytest.mark.parametrize(
    ("good", "bad", "says"),
    [
        (EPD, f"{FORK[:-4]} am Nf6;", "It names no answer."),
        (EPD, f"{FORK[:-4]} bm Qh5;", "no queen"),
        (EPD, f"{FORK[:-4]} bm Nd6+; dm 2;", "Give them all"),
        (PGN, f'[FEN "{FORK}"]\n\n1. Nf6+? (1. Nd6+!) *', "Nf6+ is marked as a mistake"),
        (EPD, "Puzzles for Friday", "does not begin with a position"),
        (PGN, '[Event "A game"]\n\n1. e4 e5 *', "no FEN tag"),
        (PGN, f'[FEN "{FORK}"]\n\n*', "at least one move"),
    ],
)
def test_a_bad_part_of_a_file_is_named_and_the_rest_kept(teacher, good, bad, says):
    report = upload(teacher, f"{good}\n{bad}\n")
    (error,) = report["errors"]
    assert len(report["puzzles"]) == 2
    assert error["line"] == good.count("\n") + 2
    assert says in error["detail"]


def test_a_file_that_is_too_large_or_has_no_puzzle_is_refused(teacher):
    assert "at most 200 puzzles" in upload(teacher, EPD * 101, 413)["detail"]
    assert "512 KB" in upload(teacher, "x" * 600_000, 413)["detail"]
    assert "No puzzle could be read" in upload(teacher, "1. e4 e5", 400)["detail"]


def test_a_puzzle_in_a_set_cannot_be_deleted(teacher):
    path = make(teacher)
    made = teacher.post("chess/sets", 201, name="Friday", puzzles=[teacher.get(path)["id"]])
    assert "“Friday”" in teacher.post(f"{path}/delete", 400)["detail"]
    teacher.post(f"chess/sets/{made['id']}/delete")
    teacher.post(f"{path}/delete")
    teacher.get(path, 404)
