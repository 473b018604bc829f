from django.apps import AppConfig

from club.games import signals


class RatingsConfig(AppConfig):
    name = "club.ratings"

    def ready(self) -> None:
        from . import services

        signals.started.connect(services.show_ratings)
        signals.settled.connect(services.note_result)
