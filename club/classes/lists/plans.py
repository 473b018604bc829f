"""What enrolling a list would do. The preview shows it, and the enrolment does just that."""

import json
from collections.abc import Sequence
from hashlib import sha256
from typing import Literal, NamedTuple

from django.utils.translation import gettext as _

from club.accounts import permissions
from club.accounts.models import User
from club.base.phrases import and_list

from .choices import SAME_AS_ROW, Choices, Meaning, Query
from .destinations import Destination, destinations
from .headings import is_staff_role
from .limits import MOST_PUPILS
from .matching import Matching
from .pupils import Pupil, give_logins, within_reach
from .reading import Line, Reading

# A row makes an account, puts an account into a class, or finds nothing to do.
Action = Literal["new", "joins", "known"]
MOST_OTHERS = 10


class Entry(NamedTuple):
    line: Line
    pupil: Pupil
    destination: Destination | None
    action: Action
    # Whom else the row could be.
    others: Sequence[Pupil]
    # Its cell in the Class column is empty.
    lacks_class: bool

    @property
    def note(self) -> str:
        """The decision in words, unless it is a plain newcomer."""
        person, pupil = self.line.person, self.pupil
        notes = [self._decision()]
        if self.action == "new" and person.username and person.username != pupil.login:
            notes.append(_("The login %(login)s cannot be had.") % {"login": person.username})
        if is_staff_role(person.role):
            notes.append(_("Its role is %(role)s.") % {"role": person.role})
        if self.lacks_class:
            notes.append(_("It has no class."))
        return " ".join(filter(None, notes))

    def _decision(self) -> str:
        if self.action == "new":
            detail = _("Taken for someone new, and not for %(others)s.")
            return detail % {"others": and_list(map(described, self.others))} if self.others else ""
        if self.pupil.first_line is not self.line and self.pupil.is_new:
            return _("The same pupil as row %(row)s.") % {"row": self.pupil.first_line.row.number}
        if not self.destination:
            return _("Has an account already.")
        if self.action == "known":
            return _("In %(name)s already.") % {"name": self.destination.name}
        return _("Has an account, and joins %(name)s with it.") % {"name": self.destination.name}


class Plan(NamedTuple):
    reading: Reading
    entries: Sequence[Entry]
    doubts: Sequence[Query]
    problems: Sequence[Query]
    # Whether the class that was chosen is used in place of a Class column.
    overrides_column: bool

    def those(self, action: Action) -> list[Entry]:
        return [entry for entry in self.entries if entry.action == action]

    @property
    def destinations(self) -> list[Destination]:
        return list(dict.fromkeys(e.destination for e in self.entries if e.destination))

    @property
    def fingerprint(self) -> str:
        """Two plans with the same one do the same."""
        deeds = [
            [e.action, e.pupil.full_name, e.pupil.login, e.pupil.account_id, e.destination]
            for e in self.entries
        ]
        return sha256(json.dumps(deeds, default=lambda row: row.pk).encode()).hexdigest()[:32]


def require_teacher(enroller: User | None) -> None:
    detail = _("Only a teacher or an organiser can enrol pupils.")
    permissions.require(enroller is None or permissions.may_teach(enroller), detail)


def plan_for(enroller: User | None, reading: Reading, choices: Choices) -> Plan:
    """None is the command line, which may do all that an organiser may."""
    require_teacher(enroller)
    # The reading has refused so many, and matching them would only keep others waiting.
    lines = reading.pupils if len(reading.pupils) <= MOST_PUPILS else []
    places, problems = destinations(enroller, lines, choices.school_class)
    classes = {number: place.key for number, place in places.items()}
    matching = Matching(lines, classes, within_reach(enroller), choices.who)
    give_logins(pupil for pupil in matching.by_row.values() if pupil.is_new)
    entries = []
    for line in lines:
        pupil, place = matching.by_row[line.row.number], places.get(line.row.number)
        others = matching.others(line)[:MOST_OTHERS]
        action, lacks_class = _action(line, pupil, place), bool(places) and not place
        entries.append(Entry(line, pupil, place, action, others, lacks_class))
    unknown = sorted(choices.who.keys() - {line.row.number for line in reading.lines})
    detail = _("Row %(row)s is the heading, empty or past the end.")
    problems += [Query("same", detail % {"row": number}) for number in unknown[:1]]
    return Plan(
        reading,
        entries,
        doubts=[*reading.doubts, *matching.doubts],
        problems=[*reading.problems, *problems, *matching.problems],
        overrides_column=bool(choices.school_class) and Meaning.CLASS in reading.layout.columns,
    )


def answer_for(pupil: Pupil) -> str:
    """How `Choices.who` names them."""
    return f"{SAME_AS_ROW}{pupil.first_line.row.number}" if pupil.is_new else pupil.login


def described(pupil: Pupil) -> str:
    if pupil.is_new:
        return _("the pupil in row %(row)s") % {"row": pupil.first_line.row.number}
    if pupil.classes:
        named = {"login": pupil.login, "classes": and_list(pupil.classes.values())}
        return _("%(login)s of %(classes)s") % named
    return pupil.login


def _action(line: Line, pupil: Pupil, place: Destination | None) -> Action:
    if pupil.is_new and pupil.first_line is line:
        return "new"
    joins = place and place.key not in pupil.classes and pupil.lines[place.key] is line
    return "joins" if joins else "known"
