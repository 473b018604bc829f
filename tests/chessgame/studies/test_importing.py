import random

import pytest

from chessgame.studies import importing
from chessgame.studies.models import Study
from chessgame.studies.services import studies
from tests.support.jobs import run_jobs, take_turn

from .conftest import CASES, FORKS, chapter_of, pgn_of, upload
from .trees import games_in, random_game, theirs


def names_in(study):
    return [chapter["name"] for chapter in study["chapters"]]


def test_a_lichess_study_comes_in_and_goes_out_whole(teacher, forks):
    assert (forks["name"], names_in(forks)) == ("Forks", ["The knight", "The pawn"])
    assert [chapter["orientation"] for chapter in forks["chapters"]] == ["white", "black"]
    exported = games_in(pgn_of(teacher, forks))
    assert list(map(theirs, exported)) == list(map(theirs, games_in(FORKS)))
    assert exported[1].headers["Opening"] == "Four Knights Game: Italian Variation"
    assert pgn_of(teacher, upload(teacher, pgn_of(teacher, forks))) == pgn_of(teacher, forks)


def test_a_file_from_chessbase_is_named_for_its_event_and_players(ana):
    data = (CASES / "chessbase.pgn").read_bytes()
    study = upload(ana, data, to="chess/studies?encoding=windows-1252")
    assert (study["name"], names_in(study)) == ("Gabeln", ["Übung 1 – Die Bauerngabel"])
    (game,) = games_in(pgn_of(ana, study))
    assert game.headers["Annotator"] == "Schulschach"
    assert "[%evp 0,10," in game.comments[0]


def test_many_random_chapters_keep_their_order_and_their_trees(ana):
    rng = random.Random(1)
    games = [random_game(rng, 20) for _ in range(importing.BATCH + 3)]
    study = upload(ana, "\n\n".join(map(str, games)))
    assert list(map(theirs, games_in(pgn_of(ana, study)))) == list(map(theirs, games))


def test_a_classroom_chapter_keeps_its_rules_and_a_gamebook_hides_its_moves(ana):
    text = '[Variant "Classroom"]\n[ChapterMode "gamebook"]\n1. e4 f6 2. Qh5 a6 3. Qxe8 *'
    (chapter,) = upload(ana, pgn_of(ana, upload(ana, text)))["chapters"]
    assert (chapter["rules"], chapter["hides_moves"]) == ("classroom", True)


def test_an_import_can_be_named_and_hide_all_its_moves(ana):
    study = upload(ana, FORKS, to="chess/studies?name=Homework&hides_moves=true")
    assert study["name"] == "Homework"
    assert [chapter["hides_moves"] for chapter in study["chapters"]] == [True, True]


def test_a_game_that_cannot_be_read_is_named_and_the_others_arrive(ana):
    study = upload(ana, '[Event "A"]\n1. e4 *\n[Event "B"]\n1. e4 (1. e5) *\n[Event "C"]\n1. c4 *')
    assert names_in(study) == ["A", "C"]
    assert [(error["game"], error["line"]) for error in study["errors"]] == [(2, 4)]


@pytest.mark.parametrize(
    ("body", "status", "why"),
    [
        ("\n", 400, "the file is empty"),
        ("Dear class, no homework.", 400, "no tags or moves"),
        (b"PK\x03\x04", 400, "zip archive"),
        ("1. e4 (1. e5) *", 400, "e5 is not legal"),
        ("1. e4 " + "(1. d4 " * 500 + ")" * 500, 400, "nested at most 50 deep"),
        ("1. e4 " + "(1. d4) " * 6000, 400, "at most 3000 moves"),
        ('[Event "A"]\n1. e4 *\n' * 101, 413, "at most 100 chapters"),
        (" " * (importing.LARGEST_FILE + 1), 413, "at most 2 MB"),
    ],
    ids=["empty", "prose", "zip", "illegal", "deep", "wide", "chapters", "bytes"],
)
def test_a_file_that_will_not_do_makes_no_study(ana, body, status, why):
    assert why in upload(ana, body, status)["detail"]
    assert not Study.objects.exists()


def test_chapters_are_added_at_the_end_or_not_at_all(teacher, forks):
    to = f"chess/studies/{forks['id']}/chapters"
    assert names_in(upload(teacher, "1. d4 *", to=to))[1:] == ["The pawn", "Chapter 3"]
    assert "100 chapters" in upload(teacher, "1. d4 *\n" * 98, 413, to)["detail"]
    assert len(teacher.get(f"chess/studies/{forks['id']}")["chapters"]) == 3


def test_sending_a_file_again_with_its_key_makes_one_study(ana):
    first, again = (upload(ana, FORKS, **{"Idempotency-Key": "k"}) for _ in range(2))
    assert first == again
    assert upload(ana, FORKS)["id"] != first["id"]


def test_a_refused_import_can_be_tried_again_with_its_key(teacher, forks, monkeypatch):
    to, key = f"chess/studies/{forks['id']}/chapters", {"Idempotency-Key": "k"}
    with monkeypatch.context() as patch:
        patch.setattr("chessgame.studies.services.chapters.MOST_CHAPTERS", 2)
        upload(teacher, "1. d4 *", 413, to, **key)
    assert len(upload(teacher, "1. d4 *", 201, to, **key)["chapters"]) == 3


def test_an_import_that_is_interrupted_doubles_no_chapter(ana, monkeypatch):
    importing.start_import(ana.user, FORKS.encode())
    with monkeypatch.context() as patch:
        patch.setattr(importing.chapters, "add", lambda *args: 1 / 0)
        take_turn("import-study")
    run_jobs()
    assert [each.name for each in Study.objects.get().chapters.all()] == ["The knight", "The pawn"]


def test_an_account_keeps_only_so_many_studies(ana, monkeypatch):
    monkeypatch.setattr(studies, "MOST_STUDIES", 1)
    upload(ana, FORKS)
    assert "may keep 1 studies" in upload(ana, FORKS, 413)["detail"]
    assert ana.post("chess/studies", 413, name="More")["code"] == "too_large"


def test_names_and_comments_stay_text(ana):
    name, comment = '"]\n[Result "1-0"]</script>', "</script><img src=x> } 1. d4 {"
    nodes = [{"comment": comment}, {"parent": 0, "uci": "e2e4"}]
    study = ana.post("chess/studies", 201, name=name, chapter={"name": name, "nodes": nodes})
    (game,) = games_in(pgn_of(ana, study))
    assert (game.headers["Result"], game.next().san()) == ("*", "e4")
    assert ana.get(chapter_of(study))["nodes"][0]["comment"] == comment
    page = ana.browser.get(f"/chess/studies/{study['id']}").text
    assert "<img src=x>" not in page
    assert '"]</script>' not in page
