import pytest

from club.base.refusals import Invalid
from club.classes.lists.limits import LARGEST_UNPACKED, MOST_ROWS, MOST_SHEETS

from .files import CASES, names_in, ods, reading_of, xlsx, xlsx_cell, zipped
from .shapes import TWO

LIST = [["Name", "Class"], ["Tamsin Quill", 7], ["Odo Brack", 7]]
OTHER = [["Name"], ["Ida Fenn"]]


def test_rows_keep_their_numbers_and_a_number_its_look():
    pupils = reading_of(xlsx({"7B": [[], [], *(["", *row] for row in LIST)]})).pupils
    assert [line.row.number for line in pupils] == [4, 5]
    assert pupils[0].person.class_name == "7"


def test_a_line_break_in_a_cell_is_a_space():
    assert names_in(xlsx({"7B": [["Full\nname"], ["Tamsin\nQuill"], ["Odo Brack"]]})) == TWO


def test_opendocument_is_read():
    assert names_in(ods(LIST)) == TWO


def test_the_only_sheet_with_a_list_is_taken():
    sheets = {"Notes": [["Bring boards"]], "Old": OTHER, "Empty": [], "7B": LIST}
    assert names_in(xlsx(sheets, hidden=["Old"])) == TWO


def test_of_several_lists_it_asks_which():
    (doubt,) = reading_of(xlsx({"7B": LIST, "8C": OTHER})).doubts
    assert doubt.option == "sheet"
    assert "7B and 8C" in doubt.detail


@pytest.mark.parametrize("sheet", ["8C", "8c", "2"])
def test_a_sheet_is_chosen_by_name_or_place(sheet):
    assert names_in(xlsx({"7B": LIST, "8C": OTHER}), sheet=sheet) == ["Ida Fenn"]


def test_a_wrong_sheet_is_told_the_right_ones():
    with pytest.raises(Invalid, match="It has 7B and 8C"):
        reading_of(xlsx({"7B": LIST, "8C": OTHER}), sheet="9D")


def with_a_cell_at(column, row):
    near, far = xlsx_cell("A1", "Name"), xlsx_cell(f"{column}{row}", "x")
    return xlsx({"7B": f'<row r="1">{near}</row><row r="{row}">{far}</row>'})


@pytest.mark.parametrize(
    "make",
    [
        lambda: xlsx({"7B": " " * LARGEST_UNPACKED}),
        lambda: xlsx({"7B": [["Ana"]] * (MOST_ROWS + 1)}),
        lambda: xlsx({f"S{number}": LIST for number in range(MOST_SHEETS + 1)}),
        lambda: with_a_cell_at("ZZ", 2),
        lambda: with_a_cell_at("A", 1_000_000),
        lambda: with_a_cell_at("XFD", 1_048_576),
    ],
    ids=["unpacked", "rows", "sheets", "columns", "far down", "in the far corner"],
)
def test_a_small_file_that_is_huge_inside_is_refused(make):
    with pytest.raises(Invalid, match="too large"):
        reading_of(make())


@pytest.mark.parametrize(
    "data",
    [
        b"PK\x03\x04....",
        zipped({"word/document.xml": "<document/>"}),
        (CASES / "excel-97.xls").read_bytes()[:700],
    ],
    ids=["cut short", "from Word", "old and cut short"],
)
def test_what_is_no_workbook_is_refused(data):
    with pytest.raises(Invalid, match="cannot be read as a workbook"):
        reading_of(data)


def test_an_empty_workbook_has_no_names():
    with pytest.raises(Invalid, match="no names"):
        reading_of(xlsx({"7B": []}))
