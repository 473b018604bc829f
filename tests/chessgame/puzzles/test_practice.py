from chessgame.puzzles.solving.practice import MOST_A_DAY

from .positions import FORK, attempt, id_of

SOLUTION = "e4d6 d6c8"


def due(caller):
    return [puzzle["id"] for puzzle in caller.get("chess/puzzles/practice")["results"]]


def test_a_puzzle_that_was_solved_first_time_does_not_come_back(ana, fork, travel):
    attempt(ana, fork, SOLUTION)
    travel(days=400)
    assert due(ana) == []


def test_a_miss_comes_back_tomorrow_even_if_it_was_then_solved(ana, fork, travel):
    attempt(ana, fork, "h2h3")
    attempt(ana, fork, SOLUTION)
    assert due(ana) == []
    travel(days=1)
    assert due(ana) == [id_of(fork)]
    assert "1 to practise today" in ana.browser.get("/").text


def test_the_intervals_widen_and_a_new_miss_narrows_them(ana, fork, travel):
    ana.post(f"{fork}/hint")
    gaps = [ana.get(fork)["you"]["back_in_days"]]
    for _ in range(4):
        travel(days=gaps[-1])
        assert due(ana) == [id_of(fork)]
        attempt(ana, fork, SOLUTION)
        attempt(ana, fork, SOLUTION)
        assert due(ana) == []
        gaps.append(ana.get(fork)["you"]["back_in_days"])
    assert gaps == sorted(set(gaps))
    travel(days=gaps[-1])
    attempt(ana, fork, "h2h3")
    assert ana.get(fork)["you"]["back_in_days"] < gaps[2]


def test_a_backlog_comes_in_daily_portions(ana, shared, travel):
    paths = [shared(FORK) for _ in range(MOST_A_DAY + 2)]
    for path in paths:
        ana.post(f"{path}/give-up")
    travel(days=1)
    today = due(ana)
    assert len(today) == MOST_A_DAY
    for puzzle in today:
        attempt(ana, f"chess/puzzles/{puzzle}", SOLUTION)
    assert "to practise" not in ana.browser.get("/").text
    travel(days=1)
    assert set(map(id_of, paths)) - set(today) <= set(due(ana))


def test_the_practice_run_leads_through_what_is_due_and_then_ends(ana, fork, mate, travel):
    for path in (fork, mate):
        ana.post(f"{path}/give-up")
    travel(days=1)
    for path, moves in ((fork, SOLUTION), (mate, "e1e8")):
        assert ana.browser.get("/chess/puzzles/next?practice=1").url == f"/{path}?practice=1"
        attempt(ana, path, moves)
    assert (
        "That is all for today"
        in ana.browser.get("/chess/puzzles/next?practice=1", follow=True).text
    )


def test_progress_names_strong_and_weak_themes(ana, ben, teacher, seven_b, shared):
    for theme, moves in (("fork", SOLUTION), ("pin", "h2h3")):
        for _ in range(3):
            attempt(ana, shared(FORK, themes=f"{theme} endgame"), moves)
    attempt(ana, shared(FORK, themes="skewer"), SOLUTION)
    progress = ana.get("chess/puzzles/progress")
    verdicts = [(skill["theme"], skill["verdict"]) for skill in progress["skills"]]
    assert verdicts == [("pin", "weak"), ("fork", "strong"), ("skewer", None)]
    assert progress["tried"] == len(progress["history"]) == 7
    assert progress["solved"] == 4
    assert progress["history"][-1] == progress["rating"]
    assert teacher.get("chess/puzzles/progress", player="ana") == progress
    ben.get("chess/puzzles/progress", 403, player="ana")
