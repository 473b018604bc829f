from django.apps import AppConfig

from club.games import signals


class ExplorerConfig(AppConfig):
    name = "chessgame.explorer"

    def ready(self) -> None:
        from . import counting

        signals.settled.connect(counting.note_result)
