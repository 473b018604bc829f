"""A class's pupils and teachers."""

from rest_framework.request import Request
from rest_framework.response import Response

from club.api.schema import answer, documented
from club.server import lanes
from club.server.serving import served

from ..services import passwords, pupils, teachers
from . import outputs
from .base import A_CLASS, ClassCall
from .inputs import NewTeacherInput, PasswordsInput, PupilsInput, TeacherInput

SLIPS = answer(outputs.GivenPasswords)


class AddPupils(ClassCall):
    @served(lanes.PAGES)
    @documented("add_pupils", "Take existing accounts into a class", A_CLASS, sends=PupilsInput)
    def post(self, request: Request, class_id: str) -> Response:
        """A teacher can add only the pupils of their other classes."""
        pupils.add(class_id, self.user, self.sent(PupilsInput)["pupils"])
        return self.show()


class RemovePupils(ClassCall):
    @served(lanes.PAGES)
    @documented("remove_pupils", "Take pupils out of a class", A_CLASS, sends=PupilsInput)
    def post(self, request: Request, class_id: str) -> Response:
        pupils.remove(class_id, self.user, self.sent(PupilsInput)["pupils"])
        return self.show()


class Passwords(ClassCall):
    @served(lanes.ENROLMENT)
    @documented("give_passwords", "Give pupils new passwords", {200: SLIPS}, sends=PasswordsInput)
    def post(self, request: Request, class_id: str) -> Response:
        sent = self.sent(PasswordsInput)
        handout = passwords.give(class_id, self.user, sent["pupils"], sent["again"])
        return Response(outputs.given(handout.slips, handout.disabled + handout.withheld))


class AppointTeacher(ClassCall):
    organisers_only = True

    @served(lanes.FORMS)
    @documented("appoint_teacher", "Organisers: name a teacher", {200: SLIPS}, sends=TeacherInput)
    def post(self, request: Request, class_id: str) -> Response:
        """Someone who has been a pupil loses their tokens, and gets a new password."""
        slips = teachers.appoint(class_id, self.user, **self.sent(TeacherInput))
        return Response(outputs.given(slips))


class CreateTeacher(ClassCall):
    organisers_only = True

    @served(lanes.FORMS)
    @documented(
        "create_teacher",
        "Organisers: make a teacher's account",
        {201: SLIPS},
        sends=NewTeacherInput,
    )
    def post(self, request: Request, class_id: str) -> Response:
        slips = teachers.create(class_id, self.user, **self.sent(NewTeacherInput))
        return Response(outputs.given(slips), 201)


class DismissTeacher(ClassCall):
    organisers_only = True

    @served(lanes.PAGES)
    @documented("remove_teacher", "Organisers: remove a teacher", A_CLASS, sends=TeacherInput)
    def post(self, request: Request, class_id: str) -> Response:
        teachers.dismiss(class_id, self.user, **self.sent(TeacherInput))
        return self.show()
