from django.apps import AppConfig

from club.accounts import signals


class StudiesConfig(AppConfig):
    name = "chessgame.studies"

    def ready(self) -> None:
        from . import removal

        signals.removed.connect(removal.forget)
