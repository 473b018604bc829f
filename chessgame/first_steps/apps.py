from django.apps import AppConfig

from club.accounts.signals import removed


class FirstStepsConfig(AppConfig):
    name = "chessgame.first_steps"

    def ready(self) -> None:
        from . import removal

        removed.connect(removal.forget)
