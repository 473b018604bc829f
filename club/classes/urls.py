from django.urls import path, register_converter
from django.urls.converters import StringConverter

from .api import classes, lessons, people
from .pages import classes as class_pages
from .pages import lessons as lesson_pages
from .pages import managing


class ClassId(StringConverter):
    """Narrow enough to leave words such as /classes/enrol to other pages."""

    regex = "[A-Za-z0-9]{8}"


register_converter(ClassId, "class_id")

PAGE = "classes/<class_id:class_id>"
CALL = "api/v1/classes/<str:class_id>"

urlpatterns = [
    path("classes", class_pages.class_list, name="classes"),
    path(PAGE, class_pages.class_page, name="class"),
    path(f"{PAGE}/report.csv", class_pages.report_csv, name="class-report"),
    path(f"{PAGE}/wall", lesson_pages.wall, name="class-wall"),
    path(f"{PAGE}/pair/<slug:kind>", lesson_pages.pair, name="pair-class"),
    path(f"{PAGE}/call-off", lesson_pages.call_off, name="call-off-class"),
    path(f"{PAGE}/switches", lesson_pages.set_switches, name="class-switches"),
    path(f"{PAGE}/pause", lesson_pages.pause, name="pause-class"),
    path(f"{PAGE}/manage", managing.manage, name="manage-class"),
    path(f"{PAGE}/pupils", managing.add_pupils, name="add-pupils"),
    path(f"{PAGE}/pupils/remove", managing.remove_pupils, name="remove-pupils"),
    path(f"{PAGE}/passwords", managing.give_passwords, name="give-passwords"),
    path(f"{PAGE}/teachers", managing.appoint_teacher, name="appoint-teacher"),
    path(f"{PAGE}/teachers/new", managing.create_teacher, name="create-teacher"),
    path(f"{PAGE}/teachers/remove", managing.dismiss_teacher, name="dismiss-teacher"),
    path(f"{PAGE}/rename", managing.rename, name="rename-class"),
    path(f"{PAGE}/archive", managing.archive, name="archive-class"),
    path(f"{PAGE}/restore", managing.restore, name="restore-class"),
    path("api/v1/classes", classes.Classes.as_view()),
    path(CALL, classes.OneClass.as_view()),
    path(f"{CALL}/report", classes.Report.as_view()),
    path(f"{CALL}/wall", lessons.WallGames.as_view()),
    path(f"{CALL}/pair", lessons.Pair.as_view()),
    path(f"{CALL}/call-off", lessons.CallOff.as_view()),
    path(f"{CALL}/switches", lessons.Switches.as_view()),
    path(f"{CALL}/pause", lessons.Pause.as_view()),
    path(f"{CALL}/pupils", people.AddPupils.as_view()),
    path(f"{CALL}/pupils/remove", people.RemovePupils.as_view()),
    path(f"{CALL}/passwords", people.Passwords.as_view()),
    path(f"{CALL}/teachers", people.AppointTeacher.as_view()),
    path(f"{CALL}/teachers/new", people.CreateTeacher.as_view()),
    path(f"{CALL}/teachers/remove", people.DismissTeacher.as_view()),
    path(f"{CALL}/rename", classes.Rename.as_view()),
    path(f"{CALL}/archive", classes.Archive.as_view()),
    path(f"{CALL}/restore", classes.Restore.as_view()),
]
