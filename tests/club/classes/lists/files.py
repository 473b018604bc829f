"""Making lists, and reading them as the preview does."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from club.classes.lists.choices import Choices
from club.classes.lists.reading import read
from club.classes.lists.tables import read_table

CASES = Path(__file__).with_name("cases")
OFFICE = "http://schemas.openxmlformats.org"
ODF = "urn:oasis:names:tc:opendocument:xmlns"


def reading_of(source, **choices):
    return read(read_table(source, Choices(**choices)), Choices(**choices))


def names_in(source, **choices):
    """Of a list that leaves nothing to ask."""
    reading = reading_of(source, **choices)
    assert [*reading.problems, *reading.doubts] == []
    return [line.person.name for line in reading.pupils]


def zipped(files):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def xlsx(sheets, hidden=()):
    """Each sheet is a list of rows, or the XML of its rows."""
    numbered = list(enumerate(sheets, 1))
    listed = "".join(
        f'<sheet name="{name}" sheetId="{n}" r:id="r{n}" '
        f'state="{"hidden" if name in hidden else "visible"}"/>'
        for n, name in numbered
    )
    links = "".join(_link(f"r{n}", "worksheet", f"worksheets/{n}.xml") for n, _ in numbered)
    book = _link("r", "officeDocument", "xl/workbook.xml")
    return zipped(
        {
            "_rels/.rels": f"<Relationships>{book}</Relationships>",
            "xl/_rels/workbook.xml.rels": f"<Relationships>{links}</Relationships>",
            "xl/workbook.xml": f'<workbook xmlns:r="{OFFICE}/officeDocument/2006/relationships">'
            f"<sheets>{listed}</sheets></workbook>",
            **{f"xl/worksheets/{n}.xml": _worksheet(sheets[name]) for n, name in numbered},
        }
    )


def xlsx_cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def ods(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(
        f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows
    )
    # LibreOffice fills up a sheet that has been formatted.
    body += (
        '<table:table-row table:number-rows-repeated="1048000">'
        '<table:table-cell table:number-columns-repeated="1024"/></table:table-row>'
    )
    spaces = " ".join(f'xmlns:{name}="{ODF}:{name}:1.0"' for name in ("office", "table", "text"))
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content {spaces}><office:body><office:spreadsheet>"
            f'<table:table table:name="7B">{body}</table:table>'
            "</office:spreadsheet></office:body></office:document-content>",
        }
    )


def _link(key, kind, target):
    kind = f"{OFFICE}/officeDocument/2006/relationships/{kind}"
    return f'<Relationship Id="{key}" Type="{kind}" Target="{target}"/>'


def _worksheet(rows):
    if not isinstance(rows, str):
        rows = "".join(_row(number, cells) for number, cells in enumerate(rows, 1))
    return f"<worksheet><sheetData>{rows}</sheetData></worksheet>"


def _row(number, values):
    cells = (xlsx_cell(f"{c}{number}", v) for c, v in zip("ABCDEFGH", values, strict=False) if v)
    return f'<row r="{number}">{"".join(cells)}</row>'
