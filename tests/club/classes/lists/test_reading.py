"""From a file to its pupils, with no database."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from club.base.refusals import Invalid
from club.classes.lists.choices import Meaning
from club.classes.lists.limits import LARGEST_FILE, MOST_COLUMNS, MOST_PUPILS, MOST_ROWS
from club.classes.lists.names import looks_garbled, loose_key, username_for

from .files import CASES, names_in, reading_of
from .shapes import GRADEBOOKS, HEADINGS, PASTED, TWO, UNCLEAR

EXPECTED = json.loads((CASES / "expected.json").read_text("utf-8"))
CLEAR = GRADEBOOKS | HEADINGS | PASTED
CLEAN = "Name,Class\nZoë Müller,7B\nSeán O’Brien,7B\n"


def reasons_in(source, **choices):
    return {line.row.number: line.why_left_out for line in reading_of(source, **choices).left_out}


def problems_of(source, **choices):
    return " ".join(problem.detail for problem in reading_of(source, **choices).problems)


@pytest.mark.parametrize("name", EXPECTED)
def test_each_saved_case_gives_its_pupils(name):
    case, data = EXPECTED[name], (CASES / name).read_bytes()
    encoding = case.get("once_told_the_encoding", "")
    assert names_in(data, encoding=encoding) == case["pupils"]


@pytest.mark.parametrize("name", CLEAR)
def test_each_shape_gives_its_pupils_and_nothing_to_ask(name):
    source, pupils = CLEAR[name]
    assert names_in(source) == pupils


@pytest.mark.parametrize("name", UNCLEAR)
def test_where_it_cannot_tell_it_asks(name):
    source, option = UNCLEAR[name]
    assert {doubt.option for doubt in reading_of(source).doubts} == {option}


@pytest.mark.parametrize(
    "data",
    [
        CLEAN,
        *(CLEAN.encode(name) for name in ("utf-8-sig", "cp1252", "utf-16", "utf-16-be")),
        *(CLEAN.replace(",", delimiter) for delimiter in (";", "\t", "|", ", ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\n,\n\n", ",,\n")),
        "sep=;\n" + CLEAN.replace(",", ";"),
        f"```csv\n{CLEAN}```\n",
        "```\nZoë Müller\nSeán O’Brien\n```",
        "Class 7B, autumn term\n,\n" + CLEAN + "Total,2\n",
        " NAME ,class\n" + CLEAN.partition("\n")[2].replace(" ", "\xa0 "),
        'No.;Last Name;First_name\n1;"Müller";Zoë\n2;O’Brien;Seán\n',
        "Pupils\nName,First name\nMüller,Zoë\nO’Brien,Seán",
        "Zoë Müller\nSeán O’Brien",
        "Students,\n" + CLEAN,
        "Pupils;\n#;Name\n1;Zoë Müller\n2;Seán O’Brien",
        'Name,Address\nZoë Müller,"1 High St\nElton"\n="Seán O’Brien",\n',
    ],
    ids=lambda data: ascii(data[:24]),
)
def test_a_list_reads_the_same_however_it_was_saved(data):
    assert names_in(data) == ["Zoë Müller", "Seán O’Brien"]


@pytest.mark.parametrize(
    "name",
    ["Wing Sum", "Ann Count", "Max", "Min Li", "Jimmy Page", "J. Smith", "Ida Grand", "प्रिया शर्मा"],
)
def test_a_name_that_is_like_a_gradebooks_word_is_kept(name):
    assert names_in(f"Name\nOdo Brack\n{name}") == ["Odo Brack", name]


def test_every_row_left_out_has_its_number_and_its_reason():
    text = "7B\n\nName,Role\nPoints Possible,\nAna,Student\nIda,Teacher\n\nName,Role\n,12\n"
    assert reasons_in(text) == {
        1: "It is above the heading.",
        4: "It is a gradebook’s own row, or a total.",
        8: "It repeats the heading.",
        9: "It has no name.",
    }


def test_one_name_twice_is_two_pupils_unless_the_list_shows_otherwise():
    text = "Name,ID\nSam Lee,1\nSam Lee,2\nSam Lee,1\nBo Li,\nBo Li,\n"
    assert reasons_in(text) == {4: "It repeats row 2."}


def test_a_repeat_stands_in_for_a_row_that_is_left_out():
    assert names_in("Name,ID\nSam Lee,1\nSam Lee,1\n", leave_out=frozenset({2})) == ["Sam Lee"]


class TestChoices:
    def test_of_the_heading(self):
        assert names_in("Nimi\nTamsin Quill\nOdo Brack", heading=1, columns=[Meaning.NAME]) == TWO

    def test_of_a_heading_over_the_only_column(self):
        assert names_in("Nimi\nTamsin Quill\nOdo Brack", heading=1) == TWO

    def test_of_no_heading(self):
        assert names_in("Nimi\nTamsin Quill\nOdo Brack", heading=0) == ["Nimi", *TWO]

    def test_of_the_columns(self):
        assert names_in("Quill,Tamsin\nBrack,Odo", columns=[Meaning.LAST, Meaning.FIRST]) == TWO

    def test_of_the_delimiter(self):
        assert names_in("Tamsin Quill, Odo Brack", delimiter="run") == TWO

    def test_of_rows(self):
        rows = {"take": frozenset({3}), "leave_out": frozenset({2})}
        assert names_in("Name\nOdo Brack\nTest Student", **rows) == ["Test Student"]

    @pytest.mark.parametrize(
        ("choices", "words"),
        [
            ({"heading": 9}, "Row 9 is empty"),
            ({"take": frozenset({9})}, "Row 9 is the heading, empty or past the end"),
            ({"leave_out": frozenset({1})}, "Row 1 is the heading"),
            ({"take": frozenset({3})}, "It has no name"),
            ({"columns": [Meaning.IGNORE]}, "No column holds names"),
            ({"columns": [Meaning.NAME] * 2}, "Only one column"),
            ({"columns": [Meaning.NAME, Meaning.IGNORE, Meaning.CLASS]}, "fewer columns"),
        ],
    )
    def test_that_do_not_fit_are_problems(self, choices, words):
        assert words in problems_of("Name,Class\nAna,7B\n,7B\n", **choices)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ('Name,Class\nAna,7B\nBen,"7B\nCai,7B\n', "Row 3 has a quote that never closes"),
        (" \n,\n", "no names"),
        (b"%PDF-1.7", "PDF"),
        ("<html><table><tr><td>Name", "web page"),
        (b"a" * (LARGEST_FILE + 1), "1 MB at most"),
        ("Ana\n" * (MOST_ROWS + 1), "2000 rows"),
        ("Name" + ",x" * MOST_COLUMNS, "300 columns"),
    ],
    ids=lambda value: ascii(value[:24]),
)
def test_what_is_no_list_is_refused_with_the_cause(data, words):
    with pytest.raises(Invalid, match=words):
        reading_of(data)


def test_a_heading_alone_and_a_whole_school_are_problems():
    assert "no names" in problems_of("Name,Class\n")
    assert "at most 500" in problems_of("".join(f"Pupil {n}\n" for n in range(MOST_PUPILS + 1)))


@pytest.mark.parametrize(
    ("name", "login"),
    [
        ("Zoë O’Brien", "zoe.obrien"),
        ("Quill, Tamsin", "tamsin.quill"),
        ("King, Martin, Jr.", "martin.king.jr"),
        ("Anne-Marie J. Søby", "anne-marie.j.soby"),
        ("张 三", "张三"),
        ("प्रिया शर्मा", "प्रिया.शर्मा"),
    ],
)
def test_a_login_can_be_typed(name, login):
    assert username_for(name) == login


def test_a_name_is_the_same_in_any_order_and_spelling():
    assert len(set(map(loose_key, ["Zoë O’Brien", "O'BRIEN, Zoe", "OBrien Zoë"]))) == 1


@pytest.mark.parametrize("name", ["McDonald Éva", "ÉLODIE MÜLLER", "Jean-Éric d’Été", "Иван Ёлкин"])
def test_capitals_in_their_places_are_not_taken_for_a_wrong_encoding(name):
    assert not looks_garbled(name)


PIECES = [*',;\t|"\n #@<>:1?', "Name", "Student", "Class", "Ana Li", "Total", "林", "\r", "a@b.c"]


@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_row_is_the_heading_a_pupil_or_left_out(text):
    with suppress(Invalid):
        reading = reading_of(text)
        rows = [line.row for line in (*reading.pupils, *reading.left_out)]
        assert sorted(filter(None, [reading.layout.heading, *rows])) == reading.table.rows
        assert all(line.person.name for line in reading.pupils)
