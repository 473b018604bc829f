from django.apps import AppConfig

from club.games import signals


class TournamentsConfig(AppConfig):
    name = "club.tournaments"

    def ready(self) -> None:
        from club.games.referee.steward import CHORES

        from . import progress

        signals.settled.connect(progress.note_result)
        CHORES.append(progress.advance_due)
