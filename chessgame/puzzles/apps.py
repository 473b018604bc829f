from django.apps import AppConfig

from club.accounts.signals import removed
from club.games.signals import settled


class PuzzlesConfig(AppConfig):
    name = "chessgame.puzzles"

    def ready(self) -> None:
        from . import removal
        from .mistakes import backlog

        removed.connect(removal.forget)
        settled.connect(backlog.note_game)
