"""What the enrolment page posts. It carries the list itself, so the server keeps no draft."""

from base64 import b64decode, b64encode
from dataclasses import replace
from hashlib import sha256

from django.http import HttpRequest
from django.utils.translation import gettext as _

from club.base.refusals import Invalid

from .choices import Choices, Delimiter, Meaning
from .limits import LARGEST_FILE


class ListForm:
    """A field that shows a guess posts nothing, so that it is guessed afresh each time."""

    def __init__(self, request: HttpRequest) -> None:
        self.data, upload = request.POST, request.FILES.get("file")
        self.text = self.data.get("text", "")
        self.new_class = self.data.get("new_class", "").strip()
        self.class_id = self.data.get("class", request.GET.get("class", ""))
        self.file_name = (upload.name or "") if upload else self.data.get("file_name", "")
        self.file = upload.read(LARGEST_FILE + 1) if upload else self._carried_file()
        self.choices = self._choices()

    @property
    def source(self) -> bytes | str:
        return self.text if self.file is None else self.file

    @property
    def carried(self) -> str:
        """The file, to go back with the page, as a browser does not send one twice."""
        return b64encode(self.file).decode() if self.file and len(self.file) <= LARGEST_FILE else ""

    @property
    def rows_of(self) -> str:
        """A digest of all that the rows' numbers depend on."""
        content = self.text.replace("\r", "").rstrip() if self.file is None else self.file
        return sha256(repr([content, *self._given("sheet", "delimiter")]).encode()).hexdigest()[:16]

    def _carried_file(self) -> bytes | None:
        try:
            return b64decode(self.data["bytes"]) if self.data.get("bytes") else None
        except ValueError:
            raise Invalid.field("file", _("Choose the file again.")) from None

    def _given(self, *names: str) -> list[str]:
        return [self.data.get(name, "") for name in names]

    def _choices(self) -> Choices:
        encoding, sheet, delimiter = self._given("encoding", "sheet", "delimiter")
        choices = Choices(
            encoding=encoding,
            sheet=sheet,
            delimiter=delimiter if delimiter in Delimiter.values else "",
            school_class=self.new_class or self.class_id,
        )
        if self.data.get("rows_of") != self.rows_of:
            # These are other rows than those that the rest was chosen for.
            return choices
        who = {
            row: answer
            for name, answer in self.data.items()
            if name.startswith("who-") and isinstance(answer, str) and answer
            for row in _numbers([name.removeprefix("who-")])
        }
        return replace(
            choices,
            heading=next(iter(_numbers(self._given("heading"))), None),
            columns=self._columns(),
            take=_numbers(self.data.getlist("take")),
            leave_out=_numbers(self.data.getlist("leave_out")),
            who=who,
        )

    def _columns(self) -> list[Meaning]:
        """None where they are as they were guessed, or were chosen under another heading."""
        words = self.data.getlist("column")
        heading, before, guessed = self._given("heading", "heading_before", "columns_guessed")
        if heading != before or ",".join(words) == guessed:
            return []
        return [Meaning(word) if word in Meaning.values else Meaning.IGNORE for word in words]


def _numbers(texts: list[str]) -> frozenset[int]:
    return frozenset(int(text) for text in texts if text.isdecimal() and len(text) < 9)
