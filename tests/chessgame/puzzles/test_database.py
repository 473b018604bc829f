"""`parlour puzzles import`."""

import io
import tracemalloc

import pytest
import zstandard
from django.core.management import CommandError, call_command

from chessgame.puzzles.database.rows import read_rows
from chessgame.puzzles.models import Puzzle, Source

from .positions import BACK_RANK, FORK, attempt

pytestmark = pytest.mark.django_db

HEADING = "PuzzleId,FEN,Moves,Rating,RatingDeviation,Popularity,NbPlays,Themes,GameUrl,OpeningTags"
ROWS = [
    f"aaaa1,{FORK.fen},{' '.join(FORK.moves)},1200,80,90,100,crushing fork short,https://a.test/1,",
    f"bbbb2,{BACK_RANK.fen},c8c7 e1e8,600,75,90,100,backRankMate mate mateIn1,https://a.test/2,A_B",
]
CLEAN = "\n".join([HEADING, *ROWS, ""])
# What the parallel compressor puts before each frame.
SKIPPABLE = b"\x50\x2a\x4d\x18\x04\x00\x00\x00\x00\x00\x00\x00"


def imported():
    return list(Puzzle.objects.filter(source=Source.IMPORTED).values_list("origin", flat=True))


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr("club.base.commands.ParlourCommand.migrate", lambda self: None)

    def importing(data, *options):
        (file := tmp_path / "puzzles").write_bytes(data.encode() if isinstance(data, str) else data)
        said = io.StringIO()
        call_command("puzzles", "import", str(file), *options, stdout=said, stderr=said)
        return said.getvalue()

    return importing


def test_a_row_becomes_a_puzzle_that_begins_after_the_opponents_move(run, ana):
    assert "Added: 2." in run(CLEAN)
    (puzzle,) = ana.get("chess/puzzles", source="imported", theme="fork")["results"]
    assert puzzle["fen"] == "2q1k3/5ppp/8/8/4N3/8/5PPP/R5K1 w - - 1 2"
    assert puzzle["rating"] == 1200
    assert attempt(ana, f"chess/puzzles/{puzzle['id']}", "e4d6 d6c8")["status"] == "solved"


def test_a_row_that_lichess_has_not_tagged_gets_our_own_themes(run):
    run(CLEAN.replace("crushing fork short", "master"))
    assert Puzzle.objects.get(origin="aaaa1").themes == "fork endgame"


SAVED = {
    "compressed": zstandard.compress(CLEAN.encode()),
    "in frames": b"".join(
        SKIPPABLE + zstandard.compress(part.encode()) for part in (CLEAN[:150], CLEAN[150:])
    ),
    "no heading": CLEAN.partition("\n")[2],
    "by Excel": "\ufeff" + CLEAN.replace(",", ";").replace("\n", "\r\n"),
    "as Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "two joined": CLEAN + "\n" + CLEAN,
    "fewer columns": "\n".join(",".join(line.split(",")[3::-1]) for line in CLEAN.splitlines()),
}


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_a_file_reads_alike_however_it_was_saved(run, data):
    assert "Bad rows: 0." in run(data)
    assert sorted(imported()) == ["aaaa1", "bbbb2"]


@pytest.mark.parametrize(
    ("options", "kept"),
    [
        (["--theme", "fork"], ["aaaa1"]),
        (["--theme", "CRUSHING"], ["aaaa1"]),
        (["--theme", "mate", "--theme", "fork"], ["aaaa1", "bbbb2"]),
        (["--rating", "600-1199"], ["bbbb2"]),
        (["--limit", "1"], ["aaaa1"]),
        (["--limit", "1", "--theme", "mate"], ["bbbb2"]),
    ],
)
def test_filters_choose_rows_and_a_second_run_adds_nothing(run, options, kept):
    run(CLEAN, *options)
    assert f"Added: 0. Already here: {len(kept)}." in run(CLEAN, *options)
    assert sorted(imported()) == kept


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("e8d7", "e8e6", "The king on e8 cannot move to e6."),
        (" d6c8", "", "end with the solver's"),
        (",1200,", ",high,", "Its rating is 'high'"),
        (",1200,", ",99999,", "not a number up to 4000"),
        ("4k3/", "8/", "Black needs exactly one king"),
        (",80,90,100,crushing fork short,https://a.test/1,", "", "too few columns"),
        (",c7c8", ',"c7c8', "too few columns"),
    ],
)
def test_a_bad_row_is_counted_and_named_and_spoils_no_other(run, old, new, says):
    said = run(CLEAN.replace(old, new, 1))
    assert "Line 2 (aaaa1): " in said
    assert says in said
    assert "Bad rows: 1." in said
    assert imported() == ["bbbb2"]


def test_an_endless_line_is_passed_over(run):
    assert "Line 2: It is longer than" in run(f"{HEADING}\n{'x' * 1_000_000}\n{ROWS[1]}\n")
    assert imported() == ["bbbb2"]


@pytest.mark.parametrize(
    ("data", "options", "says"),
    [
        ("name,class\nAna,7B\n", [], "it has no column FEN"),
        ("", [], "it has no column FEN"),
        (b"PK\x03\x04 and so on", [], "zip archive"),
        (HEADING, [], "No puzzle could be read"),
        (CLEAN, ["--theme", "forks"], "No row matched"),
        (CLEAN, ["--rating", "900-600"], "as in 600-1400"),
        (CLEAN, ["--limit", "0"], "1 or more"),
        (zstandard.FRAME_HEADER + b"\xff" * 50, [], "damaged"),
    ],
)
def test_what_cannot_be_imported_says_why(run, data, options, says):
    with pytest.raises(CommandError, match=says):
        run(data, *options)


def test_a_download_that_was_cut_short_says_so_and_keeps_what_it_had(run):
    long = CLEAN + "".join(f"x{n},{ROWS[0][6:]}\n" for n in range(4000))
    with pytest.raises(CommandError, match="Did its download finish"):
        run(zstandard.compress(long.encode())[:-200], "--theme", "mate")
    assert imported() == ["bbbb2"]


def test_reading_takes_no_more_memory_for_more_rows():
    def peak(count):
        data = zstandard.compress((CLEAN + f"{ROWS[0]}\n" * count).encode())
        tracemalloc.start()
        assert sum(1 for _ in read_rows(io.BufferedReader(io.BytesIO(data)))) == count + 2
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(10_000) < 2 * peak(500)
