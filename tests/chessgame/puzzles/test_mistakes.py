import pytest
from django.utils import timezone

from chessgame.models import Review
from chessgame.puzzles.models import Attempt, Backlog, Card, Mistake, Puzzle, Solver, Source
from chessgame.tactics.finding import only_win
from chessgame.tactics.mistakes import BUILT_IN, ENGINE, UNDEFENDED, Slip, puzzle_in
from club.accounts.models import Club
from club.desk.removal import remove
from club.games.models import Game
from tests.support.callers import play_moves
from tests.support.jobs import make_due, run_jobs, take_turn

from .positions import attempt

pytestmark = pytest.mark.idle_reviews

# Black allows mate, and White misses it.
BLUNDERS = "e4 e5 Bc4 Nc6 Qh5 Nf6 Qe2"


def play(white, black, moves=BLUNDERS, **terms):
    game = white.create("chess", black, **terms)
    play_moves(game, [white, black], moves)
    black.do(game, "resign")
    return game


def mistakes_of(caller, **query):
    return caller.get("chess/puzzles", source="club", **query)["results"]


@pytest.mark.slow
def test_a_missed_win_and_an_allowed_one_become_puzzles(ana, ben, either_engine):
    game = play(ana, ben)
    run_jobs()
    (missed,), (allowed,) = mistakes_of(ana), mistakes_of(ben)
    assert missed["prompt"] == "You played Qe2 here today. Find better. There is a mate."
    assert allowed["prompt"].startswith("You played Nf6 today. Take your opponent’s side")
    assert missed["last_move"] == "g8f6"
    assert missed["game"] == game["id"]
    assert ana.get("chess/puzzles/practice")["results"] == [missed]
    assert attempt(ana, f"chess/puzzles/{missed['id']}", "h5f7")["status"] == "solved"
    assert ana.get(f"games/{game['id']}/review")["status"] == "done"
    assert not Backlog.objects.exists()


@pytest.mark.slow
def test_a_queen_that_was_left_hanging_is_a_puzzle_for_both(ana, ben, either_engine):
    play(ana, ben, "e4 e5 Nf3 Qh4 d3")
    run_jobs()
    for player in (ana, ben):
        (puzzle,) = mistakes_of(player)
        assert "hangingPiece" in puzzle["themes"]
        assert attempt(player, f"chess/puzzles/{puzzle['id']}", "f3h4")["status"] == "solved"


def test_the_prompt_names_the_day(ana, ben, no_engine, travel):
    play(ana, ben)
    run_jobs()
    weekday = timezone.now().strftime("%A")
    travel(days=3)
    assert f"You played Qe2 here on {weekday}." in mistakes_of(ana)[0]["prompt"]


def test_a_mistake_is_only_for_its_player_and_their_teachers(
    ana, ben, cai, teacher, account, school_class, no_engine
):
    school_class("7B", teacher, [ana, cai])
    school_class("8C", stranger := account("mr.other"), [ben])
    play(ana, ben)
    run_jobs()
    path = f"chess/puzzles/{mistakes_of(ana)[0]['id']}"
    assert teacher.get(path)["prompt"].startswith("ana played Qe2")
    assert [each["id"] for each in mistakes_of(teacher)] == [ana.get(path)["id"]]
    for other in (ben, cai, stranger):
        other.get(path, 403)
        other.post(f"{path}/give-up", 403)
        other.get("chess/puzzles", 403, player="ana")
    assert mistakes_of(cai) == []
    assert "private" in teacher.post("chess/sets", 400, puzzles=[ana.get(path)["id"]])["detail"]


def test_a_persons_game_against_the_computer_counts(ana, no_engine):
    start = {"position": "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1"}
    game = ana.create("chess", "computer:1", options=start)
    ana.act(game, "Kg2")
    ana.do(game, "resign")
    run_jobs()
    assert [each["prompt"][:14] for each in mistakes_of(ana)] == ["You played Kg2"]


def test_the_games_of_bots_and_of_the_classroom_rules_do_not(ana, ben, account):
    play(ana, account("robo", bot=True))
    play(ana, ben, options={"rules": "classroom"})
    assert not Backlog.objects.exists()


def test_the_organiser_can_turn_it_off(ana, ben):
    play(ana, ben)
    Club.objects.update_or_create(pk=1, defaults={"reviews_games": False})
    play(ana, ben)
    run_jobs()
    assert not Review.objects.exists()
    assert not Backlog.objects.exists()


@pytest.mark.slow
def test_the_same_mistake_in_two_games_is_one_puzzle_that_is_due_again(ana, ben, no_engine):
    play(ana, ben)
    run_jobs()
    attempt(ana, f"chess/puzzles/{mistakes_of(ana)[0]['id']}", "h5f7")
    again = play(ana, ben)
    run_jobs()
    assert [each["game"] for each in mistakes_of(ana)] == [again["id"]]
    (due,) = ana.get("chess/puzzles/practice")["results"]
    attempt(ana, f"chess/puzzles/{due['id']}", "h5f7")
    assert ana.get("chess/puzzles/practice")["results"] == []


@pytest.mark.slow
def test_of_two_games_that_wait_the_later_one_names_their_mistake(ana, ben, no_engine, travel):
    play(ana, ben)
    travel(days=2)
    later = play(ana, ben)
    run_jobs()
    assert [each["game"] for each in mistakes_of(ana)] == [later["id"]]


@pytest.mark.slow
def test_a_review_that_is_asked_for_meanwhile_comes_out_whole(ana, ben, no_engine):
    game = play(ana, ben, BLUNDERS + " d6 d3 Be7 h3 O-O")
    take_turn("find-mistakes")
    take_turn("find-mistakes")
    ana.do(game, "review")
    run_jobs()
    shared = Review.objects.get().positions
    Review.objects.all().delete()
    ana.do(game, "review")
    run_jobs()
    assert shared == Review.objects.get().positions


def test_a_game_that_cannot_be_read_holds_up_no_other(ana, ben, no_engine):
    play(ana, ben)
    broken = play(ben, ana)
    Game.objects.get(pk=broken["id"]).log.filter(ply=2).update(action="a1a8")
    for _ in range(10):
        make_due()
        run_jobs()
    assert len(mistakes_of(ana)) == 1
    assert not Backlog.objects.exists()


@pytest.mark.slow
def test_the_only_defence_is_a_puzzle_but_the_built_in_computer_is_not_sure_of_one(stockfish):
    # Only ...Kd8 takes the opposition.
    slip = Slip("8/3k4/3P4/3K4/8/8/8/8 b - - 0 1", "d7e8")
    kind, tactic = puzzle_in(slip, use_uci=True)
    assert kind == UNDEFENDED
    assert tactic.moves == ("d7d8",)
    assert puzzle_in(slip, use_uci=False) is None


@pytest.mark.parametrize("use_uci", [True, False])
@pytest.mark.slow
def test_a_win_with_two_answers_is_no_puzzle(stockfish, use_uci):
    fen = "6k1/5ppp/8/3q4/8/1B6/5PPP/3R2K1 w - - 0 1"
    assert only_win(fen, *(ENGINE if use_uci else BUILT_IN)) is None
    one_answer = fen.replace("1B6", "8")
    assert only_win(one_answer, *(ENGINE if use_uci else BUILT_IN)) == ["d1d5"]
    assert only_win(one_answer, *(ENGINE if use_uci else BUILT_IN), owed=9) is None


@pytest.mark.slow
def test_removing_a_person_removes_their_record(ana, ben, organiser, no_engine):
    play(ana, ben)
    run_jobs()
    attempt(ana, f"chess/puzzles/{mistakes_of(ana)[0]['id']}", "a2a3")
    ana.post(f"chess/puzzles/{ana.get('chess/puzzles/daily')['id']}/give-up")
    play(ana, ben, "f3 e5 g4 a6")
    remove(organiser.user, ana.user)
    run_jobs()
    for model in (Attempt, Card, Solver):
        assert not model.objects.filter(user=ana.user).exists()
    assert {each.owner for each in Puzzle.objects.filter(source=Source.CLUB)} == {ben.user}
    assert Mistake.objects.count() == 2
