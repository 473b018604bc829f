from collections import defaultdict
from collections.abc import Sequence
from typing import Self

from club.accounts.models import User
from club.api.inputs import validate
from club.classes.selectors import classes_run_by, find_class
from club.games.playable import Json
from club.live.sockets import MemberSocket
from club.server.frames import Delivery
from club.server.lanes import in_play_lane

from . import gate, services
from .pushes import group_of
from .selectors import PROJECTOR, PUPIL, TEACHER, lesson_of, role_in
from .shapes import ShowInput


class LessonSocket(MemberSocket):
    """Sends the caller's view of a class's lesson on connecting and after every change."""

    # How far the last view that was sent had come.
    progress = (-1, False, 0)
    # Pushes that wait for the first view.
    held: list[Delivery] | None = None

    async def opened(self) -> None:
        self.class_id: str = self.scope["url_route"]["kwargs"]["class_id"]
        school_class = await in_play_lane(find_class, self.class_id)
        self.class_id, role = school_class.pk, await in_play_lane(role_in, self.user, school_class)
        self.role = PROJECTOR if role == TEACHER and PROJECTOR in self.query else role
        self.held = held = list[Delivery]()
        # Listen first, or a change between the read and the subscription would be missed.
        self.hear(group_of(self.class_id, for_pupils=role == PUPIL), self._pushed)
        view = await in_play_lane(
            lambda: gate.view_for(lesson_of(school_class), self.user, self.role)
        )
        await self.accept()
        self.held = None
        for delivery in (Delivery({"views": {self.role: view}}), *held):
            self._pushed(delivery)

    async def answer(self, message: Json) -> Json:
        if message.get("type") != "show":
            return await super().answer(message)
        step = {name: value for name, value in message.items() if name not in ("type", "ref")}
        sent = validate(ShowInput, step)
        lesson = await in_play_lane(services.show, self.class_id, self.user, **sent)
        return {"type": "shown", "version": lesson.version}

    @classmethod
    async def catch_up(cls, sockets: Sequence[Self]) -> None:
        """Also turns out whoever has left the class."""
        by_class = defaultdict(list)
        for socket in sockets:
            by_class[socket.class_id].append(socket)
        for class_id, alike in by_class.items():
            staff = {socket.user.pk for socket in alike if socket.role != PUPIL}
            present, pupils, teachers = await in_play_lane(_read, class_id, staff)
            for socket in alike:
                if socket.user.pk in (pupils if socket.role == PUPIL else teachers):
                    socket._pushed(present)
                else:
                    await socket.turn_out()

    def _pushed(self, delivery: Delivery) -> None:
        if self.held is not None:
            self.held.append(delivery)
            return
        view = delivery.message["views"][self.role]
        # An answer makes no new version, and nor does a lesson's lapsing.
        progress = view["version"], not view["live"], (view["question"] or {}).get("answered", 0)
        if progress > self.progress:
            self.progress = progress
            self.write(delivery.frame(self.role, lambda: {"type": "lesson", "lesson": view}))


def _read(class_id: str, staff: set[int]) -> tuple[Delivery, set[int], set[int]]:
    """The present views, the class's pupils, and those of the staff who still run it."""
    school_class = find_class(class_id)
    pupils = set(school_class.pupils.values_list("pk", flat=True))
    users = User.objects.filter(pk__in=staff)
    teachers = {user.pk for user in users if classes_run_by(user).filter(pk=class_id).exists()}
    return Delivery({"views": gate.views(lesson_of(school_class))}), pupils, teachers
