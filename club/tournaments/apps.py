from django.apps import AppConfig

from club.games import signals


class TournamentsConfig(AppConfig):
    name = "club.tournaments"

    def ready(self) -> None:
        from .running import game_results

        signals.settled.connect(game_results.note_result)
