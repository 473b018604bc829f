from django.apps import AppConfig
from django.db.models.signals import m2m_changed

from club.games import signals


class TournamentsConfig(AppConfig):
    name = "club.tournaments"

    def ready(self) -> None:
        from club.classes.models import SchoolClass

        from .running import class_changes, game_results

        signals.settled.connect(game_results.note_result)
        m2m_changed.connect(class_changes.note_leavers, SchoolClass.pupils.through)
