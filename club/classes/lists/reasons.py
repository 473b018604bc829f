"""Why a row is no pupil, or may be none."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from club.accounts.models import User

from ..models import LONGEST_CLASS_NAME
from .choices import Meaning
from .headings import PUPIL_ROLES, STAFF_ROLES, heading_word, is_role, meaning_of
from .layout import NAMING, Layout, known_headings
from .limits import MOST_PUPILS
from .names import has_digits, is_eastern, loose_key, words_in
from .people import Person
from .rows import Row

LONGEST_FULL_NAME = User._meta.get_field("full_name").max_length or 0


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# A gradebook's own row has one of these, and otherwise only FILLERS and numbers.
FIGURES = _words("""
    total totals subtotal count sum average averages avg mean median maximum minimum highest lowest
    deviation stdev points possible date due weight weighting range posting muted score scores
    summe gesamt insgesamt anzahl durchschnitt klassendurchschnitt notendurchschnitt mittelwert
    gesamtmittelwert schnitt punkte punktzahl datum moyenne moyennes moy mediane effectif coef
    coeff coefficient bareme promedio media suma totales puntos fecha
    合计 总计 小计 总分 平均 平均分 平均值 班级平均 班级平均分 最高分 最低分
    满分 日期 总人数 人数 合計 總計
""")
FILLERS = PUPIL_ROLES | _words("""
    class overall group grand course max min of the number no in standard std manual boys girls
    males females klasse der mogliche maximale de la du d des classe groupe generale nombre note
    clase del grupo general posibles nota
""")
COUNT = re.compile(
    r"\d+ (students|pupils|schuler\w*|eleves|alumnos|estudiantes)"
    r"|(共|合计|总计|总人数|人数) ?\d+ ?人?"
    r"|(number of (students|pupils)|nombre d eleves|males|boys|girls|females) \d.*"
)
FOOTER = re.compile(
    r"(printed|generated|exported|created|downloaded|page|gedruckt|erstellt|stand|seite|imprime"
    r"|edite|impreso|generado|pagina|打印\w*|制表\w*|导出\w*)\b.*\d.*"
)
TITLES = _words("""
    class classes list roster register club chess team year period grade form group term school
    klasse klassenliste liste schach ag schule gruppe classe groupe echecs clase lista listado
    grupo curso ajedrez
""")
EASTERN_TITLE = re.compile(r".*(名单|名册|名單|年级|\d\W?班|[一二三四五六七八九十]\W?班).*")
TEST_STUDENTS = {
    loose_key(name)
    for name in (
        *("Test Student", "Teststudent", "Testteilnehmer", "Étudiant test", "Élève test"),
        *("Estudiante de prueba", "测试学生", "学生, 测试"),
    )
}
# A class, a date, a mark or a sign that came along with a name.
STRAY = re.compile(r"\b\d{1,2}[^\W\d]\b|\d[./-]\d|[%@#!=;:|<>\uff1a]|, ?\d|,.*,.*,")

ADULT = re.compile(r"(Mrs?|Ms|Miss|Dr|Prof|Herr|Frau|Mme|Sra?)\.? ")
PLACEHOLDERS = {"n/a", "tbd", "tba", "tbc", "none", "null", "unknown", "vacant", "end of report"}


class Reason(NamedTuple):
    detail: str
    is_sure: bool = True
    # False where no account could be made of the row.
    may_be_taken: bool = True


class Sieve:
    """Judges the rows of one table, each by the others too."""

    def __init__(self, layout: Layout, people: Sequence[Person], delimiter: str) -> None:
        self.layout, self.delimiter = layout, delimiter
        named = [person for person in people if person.name]

        def most(fits: Callable[[Person], object]) -> bool:
            return 2 * sum(bool(fits(person)) for person in named) > len(named)

        self.names_have_digits = most(lambda person: has_digits(person.full_name))
        self.names_are_whole = most(lambda person: " " in person.full_name)
        self.most_are_adults = most(lambda person: ADULT.match(person.full_name))
        self.highest_serial = max(2 * len(named), MOST_PUPILS)
        self.most_are_marked = most(lambda person: any(person.marks))

    def reason(self, row: Row, person: Person, is_at_top: bool) -> Reason | None:
        """`is_at_top` while no pupil has come."""
        fault = self._fault(row, person)
        found = self._no_person(row, person, is_at_top) or fault or self._oddity(row, person)
        return found and found._replace(may_be_taken=fault is None)

    def _no_person(self, row: Row, person: Person, is_at_top: bool) -> Reason | None:
        heading = self.layout.heading
        if heading and row.number < heading.number:
            return Reason(_("It is above the heading."))
        if heading and _is_heading_again(row, heading):
            return Reason(_("It repeats the heading."))
        if row.is_comment:
            return Reason(_("It starts with #, as a comment does."))
        if known_headings(row) > 1 and _heads_names(row):
            return Reason(_("It looks like the heading of another list."), is_sure=False)
        words = words_in(person.full_name or row.filled[0])
        is_count = COUNT.fullmatch(" ".join(words_in(row.filled[0])))
        if (is_count or _are_figures(words)) and not any(person.marks[:2]):
            return Reason(_("It is a gradebook’s own row, or a total."))
        if FOOTER.fullmatch(" ".join(words)):
            return Reason(_("It is a note on when or how the list was made."))
        if loose_key(person.full_name) in TEST_STUDENTS:
            return Reason(_("It is the gradebook’s test student."))
        is_alone = len(row.filled) == 1 and not person.class_name
        if is_alone and (is_sure := _is_title(row.filled[0])) is not None:
            # Further down it may start another class, or the teachers.
            return Reason(_("It looks like a title."), is_sure and is_at_top)
        return None

    def _fault(self, row: Row, person: Person) -> Reason | None:
        if not person.name:
            is_blank = not (person.class_name or any(person.marks)) or not words_in(row.text)
            return Reason(_("It has no name."), is_sure=is_blank)
        used = person.full_name + person.username + person.class_name
        if "\n" in used or "\ufffd" in used:
            return Reason(_("It has a line break or an unreadable letter in a name."), False)
        if len(person.name) > LONGEST_FULL_NAME or len(person.class_name) > LONGEST_CLASS_NAME:
            return Reason(_("It has a name that is too long."), is_sure=False)
        return None

    def _oddity(self, row: Row, person: Person) -> Reason | None:
        heading, name = self.layout.heading, person.full_name
        if heading and self.delimiter and self._is_misaligned(row, heading):
            detail = _("Its cells do not match the heading’s. A comma or a quote may be astray.")
            return Reason(detail, is_sure=False)
        lacks_class = Meaning.CLASS in self.layout.columns and not person.class_name
        is_bare = self.most_are_marked and not any(person.marks)
        if is_bare and (person.is_half_named or lacks_class):
            return Reason(_("It lacks what the other pupils’ rows have."), is_sure=False)
        if self._stands_out(name) or _is_no_name(name):
            return Reason(_("It does not look like a pupil’s name."), is_sure=False)
        return None

    def _stands_out(self, name: str) -> bool:
        """By what would be in order if the other names had it too."""
        numbers = [int(number) for number in re.findall(r"\d+", name)]
        # "Player 12" may be one of 20, but "Odo Brack 1200" has his rating beside him.
        is_serial = self.names_have_digits and (
            " " not in name or max(numbers, default=0) <= self.highest_serial
        )
        return (
            (bool(numbers) and not is_serial)
            or (bool(ADULT.match(name)) and not self.most_are_adults)
            or (self.names_are_whole and name.casefold() in FILLERS)
        )

    def _is_misaligned(self, row: Row, heading: Row) -> bool:
        width = len(heading.cells)
        swallowed = (line for cell in row.cells for line in cell.split("\n")[1:])
        if width > 1 and any(line.count(self.delimiter) == width - 1 for line in swallowed):
            return True
        return len(row.cells) > max(width, heading.span)


def _is_no_name(name: str) -> bool:
    """Or is more than one."""
    words = name.split()
    return (
        bool(STRAY.search(name) or re.search(r"\?\w|\w\?|\w \d+\.? \S+ \S", name))
        or len(words) > 8
        or (is_eastern(name) and sum(len(word) > 1 for word in words) > 2)
        or name.count('"') % 2 == 1
        or name.casefold() in PLACEHOLDERS
        or any(map(is_role, re.split(r"[(),]| [-–] ", name)))
    )


def _is_heading_again(row: Row, heading: Row) -> bool:
    if len(row.filled) == 1 == len(heading.filled):
        return _heads_names(row)
    return [*map(heading_word, row.cells)] == [*map(heading_word, heading.cells)]


def _heads_names(row: Row) -> bool:
    """Not by "Student" alone, which may be a role."""
    cells = [c for c in row.filled if len(row.filled) == 1 or heading_word(c) not in PUPIL_ROLES]
    return any((known := meaning_of(cell)) and known[0] in NAMING for cell in cells)


def _are_figures(words: list[str]) -> bool:
    others = {word for word in words if not word.isdigit()} - FILLERS
    return bool(others and others <= FIGURES)


def _is_title(text: str) -> bool | None:
    """True if it is one for sure, False if it may be, and None if it is none."""
    words = words_in(text)
    signs = sum(word in TITLES for word in words)
    is_labelled = ":" in text and heading_word(text.partition(":")[0]) in STAFF_ROLES | TITLES
    if text.endswith((":", "\uff1a")) or is_labelled or EASTERN_TITLE.fullmatch(text):
        return True
    if re.fullmatch(r"\d{1,2} ?[^\W\d]", text):
        return True
    return (signs > 1 or has_digits(text) or len(words) == 1) if signs else None
