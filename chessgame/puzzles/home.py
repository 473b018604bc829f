"""What a person's home page says that they have to do."""

from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from club.accounts.models import Club, User
from club.games.playable import Notice

from .homework import grid, selectors
from .models import Homework
from .solving import practice


def notices_for(user: User) -> list[Notice]:
    found = []
    for homework in selectors.current_for(user) if user.may_be_pupil else ():
        row = grid.row_of(homework, user)
        if row.cells and not row.is_done:
            said = {"done": row.done, "size": len(row.cells), "due": due_in_words(homework)}
            title = _("Homework: %(name)s") % {"name": homework}
            text = _("%(done)d of %(size)d done. %(due)s") % said
            path = f"{reverse('next-puzzle')}?homework={homework.id}"
            found.append(Notice(title, text, path, _("Go on") if row.done else _("Start")))
    if count := practice.count_for_today(user):
        title = ngettext("%(count)d to practise today", "%(count)d to practise today", count)
        text, path = _("Positions that caught you out."), f"{reverse('next-puzzle')}?practice=1"
        found.append(Notice(title % {"count": count}, text, path, _("Practise")))
    return found


def due_in_words(homework: Homework) -> str:
    days = (homework.due - Club.get().today()).days
    if days in (0, 1):
        return _("Due tomorrow.") if days else _("Due today.")
    text = _("Due on %(day)s.") if days > 0 else _("It was due on %(day)s.")
    # Translators: a weekday, a day and a month, in the letters of Django's date formats.
    return text % {"day": date_format(homework.due, pgettext("date format", "l j F"))}
