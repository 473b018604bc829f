from django.apps import AppConfig

from club.games import signals


class TournamentsConfig(AppConfig):
    name = "club.tournaments"

    def ready(self) -> None:
        from . import results

        signals.settled.connect(results.note_result)
