"""Who each row is: someone with an account, someone on an earlier row, or a newcomer.

A wrong "same" gives two children one account, and a wrong "new" only a spare one. So a name
that is known only from another class is a namesake's, unless there is more to go by.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence

from django.utils.translation import gettext as _

from club.accounts.names import fold

from .choices import NEW, SAME_AS_ROW, Query
from .names import exact_key, loose_key, username_for
from .people import are_the_same
from .pupils import Pupil
from .reading import Line, about_row


class Matching:
    """`classes` has the folded name of each row's class, and `who` the answers that were given."""

    def __init__(
        self,
        lines: Sequence[Line],
        classes: Mapping[int, str],
        accounts: Sequence[Pupil],
        who: Mapping[int, str],
    ) -> None:
        self.lines, self.classes, self.who = lines, classes, who
        self.by_row: dict[int, Pupil] = {}
        self.doubts: list[Query] = []
        self.problems: list[Query] = []
        self._keys = {line.row.number: loose_key(line.person.name) for line in lines}
        self._by_login = {fold(pupil.login): pupil for pupil in accounts}
        self._by_name = defaultdict[str, list[Pupil]](list)
        for pupil in accounts:
            self._by_name[loose_key(pupil.full_name)].append(pupil)
        self._by_name.pop("", None)
        self._gathered = self._gathered_classes()
        # The surest signs go first, so that a weaker one takes nobody's account from them.
        self._settle(self._by_answer)
        self._settle(self._by_username)
        self._settle(self._by_spelling)
        self._settle(self._by_class)
        self._settle(self._by_the_rest)

    def others(self, line: Line) -> list[Pupil]:
        """Whom else the row could be: those of its name, or with the login that it would get."""
        person, number = line.person, line.row.number
        holder = self._by_login.get(fold(person.username or username_for(person.full_name)))
        if holder and holder.full_name and not person.username:
            holder = None
        found = dict.fromkeys([*self._namesakes(line), *([holder] if holder else [])])
        return [
            pupil
            for pupil in found
            if pupil is not self.by_row[number]
            and not (pupil.is_new and pupil.first_line.row.number > number)
        ]

    def _settle(self, sign: Callable[[Line], Pupil | None]) -> None:
        for line in self.lines:
            if line.row.number not in self.by_row and (pupil := sign(line)):
                self.by_row[line.row.number] = pupil
                pupil.lines.setdefault(self._class(line), line)

    def _class(self, line: Line) -> str:
        return self.classes.get(line.row.number, "")

    def _namesakes(self, line: Line) -> list[Pupil]:
        return self._by_name[self._keys[line.row.number]]

    def _free_namesakes(self, line: Line) -> list[Pupil]:
        """Without those whom another row has claimed for this class, or shows to be others."""
        if line.row.number in self.who:
            return []
        return [
            pupil
            for pupil in self._namesakes(line)
            if self._class(line) not in pupil.lines
            and all(are_the_same(line.person, e.person) is not False for e in pupil.lines.values())
        ]

    def _is_in_place(self, pupil: Pupil, line: Line) -> bool:
        return not self._class(line) or self._class(line) in pupil.classes

    def _by_answer(self, line: Line) -> Pupil | None:
        return self._by_login.get(fold(self.who.get(line.row.number, "")))

    def _by_username(self, line: Line) -> Pupil | None:
        holder = self._by_login.get(fold(line.person.username))
        if not holder or line.row.number in self.who or self._class(line) in holder.lines:
            return None
        if self._class(line) in holder.classes and not holder.full_name:
            return holder
        fits = holder in self._namesakes(line) or not line.person.full_name
        return holder if fits and (self._is_in_place(holder, line) or not holder.is_staff) else None

    def _by_spelling(self, line: Line) -> Pupil | None:
        """Thomas James and James Thomas may both be in the class."""
        spelling = exact_key(line.person.name)
        found = (p for p in self._free_namesakes(line) if exact_key(p.full_name) == spelling)
        return next((pupil for pupil in found if self._is_in_place(pupil, line)), None)

    def _by_class(self, line: Line) -> Pupil | None:
        return next((p for p in self._free_namesakes(line) if self._is_in_place(p, line)), None)

    def _by_the_rest(self, line: Line) -> Pupil:
        if line.row.number in self.who:
            return self._earlier_row(line) or self._newcomer(line)
        for pupil in self._free_namesakes(line):
            if any(are_the_same(line.person, each.person) for each in pupil.lines.values()):
                return pupil
        free = [pupil for pupil in self._free_namesakes(line) if not pupil.is_staff]
        # Enrolled without a class, or in one that is archived by now.
        unplaced = [pupil for pupil in free if not pupil.classes and not pupil.lines]
        likely = unplaced or (free if self._class(line) in self._gathered else [])
        if likely and len(likely) > self._rows_waiting(line):
            self._doubt(line, _("Several people have this name. It may be any of them, or new."))
        elif likely:
            return likely[0]
        elif (holder := self._by_login.get(fold(line.person.username))) and not holder.lines:
            detail = _("The account %(login)s exists, and may be someone else’s.")
            self._doubt(line, detail % {"login": holder.login})
        return self._newcomer(line)

    def _rows_waiting(self, line: Line) -> int:
        """With this name and class. Two such rows may take two accounts in either order."""
        return sum(
            self._keys[each.row.number] == self._keys[line.row.number]
            and self._class(each) == self._class(line)
            for each in self.lines
            if each.row.number not in self.by_row
        )

    def _earlier_row(self, line: Line) -> Pupil | None:
        answer = self.who[line.row.number]
        rows = {f"{SAME_AS_ROW}{number}": pupil for number, pupil in self.by_row.items()}
        if answer != NEW and answer not in rows:
            # The same words whether or not such an account exists.
            detail = _("It cannot be that person. Choose an earlier row, or one of your pupils.")
            told = about_row(line.row, line.person.name, detail)
            self.problems.append(Query("same", told, line.row.number))
        return rows.get(answer)

    def _newcomer(self, line: Line) -> Pupil:
        pupil = Pupil(line.person.full_name)
        self._namesakes(line).append(pupil)
        return pupil

    def _doubt(self, line: Line, detail: str) -> None:
        told = about_row(line.row, line.person.name, detail)
        self.doubts.append(Query("same", told, line.row.number))

    def _gathered_classes(self) -> set[str]:
        """Those, like a club, most of whose names are known from other classes."""
        listed = defaultdict[str, set[str]](set)
        for line in self.lines:
            listed[self._keys[line.row.number]].add(self._class(line))
        sizes, known = Counter[str](), Counter[str]()
        for key, classes in listed.items():
            places = classes.union(*(pupil.classes for pupil in self._by_name[key]))
            sizes.update(classes)
            known.update(classes if len(places) > 1 else ())
        gathered = {each for each in sizes if known[each] > 1 and 2 * known[each] > sizes[each]}
        return gathered - {""}
