import pytest

from chessgame.studies.models import Chapter, Study
from club.desk import removal
from tests.support.jobs import run_jobs

from .conftest import FORKS, chapter_of, pgn_of, upload


@pytest.fixture
def study(ana):
    return ana.post("chess/studies", 201, name="Mine")


def edit(caller, study, version, *edits, expect=200, **settings):
    return caller.post(
        f"{chapter_of(study)}/edit", expect, version=version, edits=edits, **settings
    )


def move(path, san):
    return {"type": "move", "path": path.split(), "move": san}


def movetext(caller, study):
    return " ".join(pgn_of(caller, study).partition("\n\n")[2].split())


def share(owner, study, **sharing):
    version = owner.get(f"chess/studies/{study['id']}")["version"]
    return owner.post(f"chess/studies/{study['id']}/edit", version=version, **sharing)


def test_moves_notes_promotion_and_deletion_are_saved(ana, study):
    edit(ana, study, 1, move("", "e4"), move("e2e4", "e5"), move("e2e4", "c5"), move("", "d4"))
    note = {"type": "note", "path": ["e2e4", "c7c5"], "comment": "Sharp", "glyphs": [5]}
    edit(ana, study, 2, {**note, "shapes": ["Gg1f3", "Rd4"]})
    edit(ana, study, 3, {"type": "promote", "path": note["path"]})
    edit(ana, study, 4, {"type": "delete", "path": ["d2d4"]})
    assert movetext(ana, study) == "1. e4 c5 $5 { Sharp [%csl Rd4][%cal Gg1f3] } (1... e5) *"
    assert '[Opening "Sicilian Defense"]' in pgn_of(ana, study)


@pytest.mark.parametrize(
    ("bad", "why"),
    [
        (move("e2e4", "Ke7"), "Ke7 is not legal"),
        (move("d2d4", "d5"), "has no d2d4"),
        ({"type": "move"}, "which move"),
        ({"type": "note", "shapes": ["Gz9"]}, "shapes"),
        ({"type": "note", "comment": "a" * 10_001}, "10000"),
        ({"type": "note", "comment": "a\0"}, "Null"),
    ],
)
def test_one_bad_edit_undoes_those_beside_it(ana, study, bad, why):
    assert why in edit(ana, study, 1, move("", "e4"), bad, expect=400)["detail"]
    assert movetext(ana, study) == "*"


def test_an_edit_from_an_older_version_overwrites_nothing_and_is_told_what_is_stored(ana, study):
    edit(ana, study, 1, {"type": "note", "comment": "First tab"})
    refusal = edit(ana, study, 1, {"type": "note", "comment": "Second tab"}, expect=409)
    assert refusal["code"] == "stale_version"
    assert refusal["chapter"] == ana.get(chapter_of(study))
    assert refusal["chapter"]["nodes"][0]["comment"] == "First tab"
    ana.post(f"chess/studies/{study['id']}/chapters", 201)
    assert ana.post(f"{chapter_of(study)}/delete", 409, version=1)["code"] == "stale_version"
    share(ana, study, name="Renamed")
    assert ana.post(f"chess/studies/{study['id']}/edit", 409, version=1)["study"]["version"] == 2


def test_an_edit_cannot_take_a_chapter_past_its_limits(ana, study, monkeypatch):
    monkeypatch.setattr("chessgame.trees.limits.MOST_MOVES", 2)
    edit(ana, study, 1, move("", "e4"), move("", "d4"))
    assert "at most 2 moves" in edit(ana, study, 2, move("", "c4"), expect=413)["detail"]
    edit(ana, study, 2, move("", "c4"), {"type": "delete", "path": ["d2d4"]})


def test_variations_cannot_be_nested_more_deeply_than_pgn_can_bring_back(ana, study):
    shuffle, sides = ["g1f3", "g8f6", "f3g1", "f6g8"] * 13, ["a2a3", "a7a6"] * 26
    edits = [
        move(" ".join(shuffle[:n]), each) for n in range(51) for each in (sides[n], shuffle[n])
    ]
    edit(ana, study, 1, *edits[:100])
    assert "nested at most 50" in edit(ana, study, 2, *edits[100:], expect=413)["detail"]
    assert movetext(ana, upload(ana, pgn_of(ana, study))) == movetext(ana, study)


@pytest.mark.parametrize(
    ("chapter", "why"),
    [
        ({"position": "8/8/8/8/8/8/8/8 w"}, "exactly one king"),
        ({"nodes": [{}, {"parent": 0, "uci": "e2e5"}]}, "cannot move to e5"),
        ({"nodes": [{}, {"parent": 1, "uci": "e2e4"}]}, "earlier one as parent"),
        ({"nodes": [{"commands": ["[%a]} 1. d4 {"]}]}, "commands"),
    ],
)
def test_a_tree_that_a_caller_gives_is_checked(ana, chapter, why):
    assert why in ana.post("chess/studies", 400, name="A", chapter=chapter)["detail"]


def test_chapters_are_moved_and_deleted_but_one_remains(ana):
    study = upload(ana, "".join(f'[Event "{name}"]\n*\n' for name in "ABC"))
    moved = ana.post(f"{chapter_of(study, 3)}/move", number=1)
    assert [chapter["name"] for chapter in moved["chapters"]] == ["C", "A", "B"]
    for number in (1, 3):
        left = ana.post(f"{chapter_of(study, number)}/delete", version=1)
    assert [chapter["name"] for chapter in left["chapters"]] == ["B"]
    assert "only chapter" in ana.post(f"{chapter_of(study, 2)}/delete", 400, version=1)["detail"]


def test_a_study_is_private_until_it_is_shared(teacher, forks, ana, cai, organiser):
    def readers():
        found = []
        for caller in (ana, cai, organiser):
            status = caller.client.get(f"/api/v1/chess/studies/{forks['id']}/pgn").status_code
            assert (status == 200) == bool(caller.get("chess/studies")["results"])
            found += [caller.name] * (status == 200)
        return found

    assert readers() == []
    share(teacher, forks, classes=["7B"])
    assert readers() == ["ana", organiser.name]
    share(teacher, forks, club=True)
    assert readers() == ["ana", "cai", organiser.name]
    organiser.post(f"chess/studies/{forks['id']}/unshare")
    assert readers() == []


def test_only_ones_own_class_can_be_shared_with(teacher, cai):
    study = cai.post("chess/studies", 201, name="A")
    refusal = cai.post(f"chess/studies/{study['id']}/edit", 400, version=1, classes=["7B"])
    assert "your own classes" in refusal["detail"]


def test_the_list_is_paged_with_the_latest_change_first(ana):
    first, *_ = [ana.post("chess/studies", 201, name=name) for name in "ABC"]
    edit(ana, first, 1, move("", "e4"))
    page = ana.get("chess/studies", limit=2)
    assert [study["name"] for study in page["results"]] == ["A", "C"]
    assert page["next"].endswith("offset=2")
    assert ana.get("chess/studies", limit=2, offset=2)["next"] is None


def test_hidden_moves_reach_a_reader_only_as_they_are_found_or_asked_for(teacher, forks, ana):
    share(teacher, forks, classes=["7B"])
    edit(teacher, forks, 1, hides_moves=True)

    def sent(**query):
        return [node.get("san") for node in ana.get(chapter_of(forks), **query)["nodes"]]

    page = ana.browser.get(f"/chess/studies/{forks['id']}").text
    for text in (page, pgn_of(ana, forks)):
        assert "Find two targets" in text
        assert [secret for secret in ("Nc7", "d5c7", "king and rook") if secret in text] == []
    assert sent() == sent(path="e1e2") == sent(path="e1e2", reveal=True) == [None]
    assert sent(path="d5c7") == sent(reveal=True) == [None, "Nc7+"]
    assert ana.get(chapter_of(forks), path="d5b6")["nodes"][1]["main"] is False
    assert "Nc7+" in pgn_of(teacher, forks)
    assert (
        "1000 characters" in ana.get(chapter_of(forks), 400, path="e1e2," * 200 + "e1e2")["detail"]
    )


def test_a_person_who_is_removed_takes_their_studies_with_them(ana, ben, organiser):
    study = share(ana, upload(ana, FORKS), club=True)
    removal.remove(organiser.user, ana.user)
    assert ben.get(f"chess/studies/{study['id']}", 403)["code"] == "forbidden"
    run_jobs()
    assert (Study.objects.count(), Chapter.objects.count()) == (0, 0)
