import pytest
from django.core.management import CommandError, call_command

from club.accounts.models import User
from club.classes.models import SchoolClass

from .files import CASES, xlsx

TWO = "Tamsin Quill\ttamsin.quill\nOdo Brack\todo.brack\n"


@pytest.fixture
def run(db, tmp_path, capsys):
    def enrol(content, *options):
        file = tmp_path / "list"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        capsys.readouterr()
        call_command("enrol", file, *options)
        return capsys.readouterr()

    return enrol


def test_a_preview_prints_only_pupils_and_makes_nothing(run):
    printed = run((CASES / "canvas.csv").read_bytes(), "--preview")
    assert printed.out == "Quill, Tamsin\ttamsin.quill\nBrack, Odo\todo.brack\n"
    assert "Read as ascii." in printed.err
    assert "Left out: Row 2 (Points Possible · 10.00)" in printed.err
    assert not User.objects.exists()
    assert not SchoolClass.objects.exists()


def test_it_prints_passwords_and_slips_that_work(run, tmp_path):
    slips = tmp_path / "slips.html"
    printed = run("Odo Brack", "--class", "7B", "--slips", slips)
    _name, login, password = printed.out.strip().split("\t")
    assert SchoolClass.objects.get(name="7B").pupils.get(username=login).check_password(password)
    assert password in slips.read_text()


def test_again_it_prints_only_the_newcomers(run):
    run("Odo Brack")
    printed = run("Odo Brack\nIda Fenn")
    assert [line.split("\t")[1] for line in printed.out.splitlines()] == ["ida.fenn"]
    assert "Row 1 (Odo Brack): Has an account already." in printed.err


def test_again_it_does_not_wipe_the_first_slips(run, tmp_path):
    slips = tmp_path / "slips.html"
    password = run("Odo Brack", "--slips", slips).out.split()[-1]
    run("Odo Brack", "--slips", slips)
    assert password in slips.read_text()


def test_slips_that_cannot_be_written_stop_it_first(run, tmp_path):
    with pytest.raises(CommandError, match="Cannot use"):
        run("Odo Brack", "--slips", tmp_path / "nowhere" / "slips.html")
    assert not User.objects.exists()


def test_a_teachers_row_is_enrolled_with_a_word_on_leaving_it_out(run):
    data = (CASES / "role-column.csv").read_bytes()
    printed = run(data, "--preview")
    assert "Ida Fenn" in printed.out
    assert "Its role is Teacher. If this is no pupil, give --leave-out 4." in printed.err
    assert run(data, "--preview", "--leave-out", "4").out == TWO


@pytest.mark.parametrize(
    ("content", "named", "options"),
    [
        ("Quill,Tamsin\nBrack,Odo", "--columns first,last", "--columns last,first"),
        ("Nimi\nTamsin Quill\nOdo Brack", "--heading ROW", "--heading 1"),
        ("Tamsin Quill, Odo Brack", "--delimiter run", "--delimiter run"),
        ("Tamsin Quill\nRoom 12\nOdo Brack", "--take 2 or --leave-out 2", "--leave-out 2-2"),
        ("Name,Class\nTamsin Quill,7B\n,7B\nOdo Brack,7B", "--leave-out 3", "--leave-out 3"),
        (
            xlsx({"A": [["Name"], ["Bo"]], "B": [["Name"], ["Tamsin Quill"], ["Odo Brack"]]}),
            "--sheet NAME",
            "--sheet B",
        ),
    ],
    ids=["columns", "heading", "delimiter", "row", "nameless row", "sheet"],
)
def test_where_it_cannot_tell_it_refuses_and_names_the_option(run, content, named, options):
    with pytest.raises(CommandError, match=named):
        run(content)
    assert not User.objects.exists()
    assert run(content, "--preview", *options.split()).out == TWO


@pytest.mark.parametrize("options", [[], ["--encoding", "utf-8"]])
def test_names_in_the_wrong_encoding_are_refused(run, options):
    with pytest.raises(CommandError, match="Give --encoding"):
        run((CASES / "mac-roman.csv").read_bytes(), *options)


def test_a_namesake_is_told_with_the_way_to_make_them_one(run):
    run("Sam Lee", "--class", "7B")
    assert "give --same 1=sam.lee." in run("Sam Lee", "--class", "8C", "--preview").err
    assert run("Sam Lee", "--class", "8C", "--same", "1=sam.lee").out == ""
    assert User.objects.get().classes.count() == 2


def test_a_known_name_can_be_made_new(run):
    run("Sam Lee")
    assert run("Sam Lee", "--new", "1", "--preview").out == "Sam Lee\tsam.lee2\n"


def test_a_delimiter_may_be_given_as_itself(run):
    text = "Tamsin;Quill\nOdo;Brack"
    assert run(text, "--preview", "--delimiter", ";", "--columns", "first,last").out == TWO


@pytest.mark.parametrize(
    ("option", "words"),
    [
        ("--columns=surname", "a word for each column"),
        ("--take=two", "such as 2,5-7"),
        ("--leave-out=1,9", "Row 9 is"),
        ("--same=1", "ROW=LOGIN"),
        ("--same=1=nobody", "cannot be that person"),
        ("--new=9", "Row 9 is"),
        (f"--class={'x' * 61}", "1 to 60 letters"),
    ],
)
def test_a_wrong_option_is_refused(run, option, words):
    with pytest.raises(CommandError, match=words):
        run("Odo Brack\nIda Fenn", option)


@pytest.mark.parametrize(("answer", "count"), [("y", 1), ("", 0)])
def test_at_a_terminal_it_asks_first(run, monkeypatch, answer, count):
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda question: answer)
    run("Odo Brack")
    assert User.objects.count() == count
