from django.apps import AppConfig


class ChessConfig(AppConfig):
    name = "chessgame"
    verbose_name = "Chess"

    def ready(self) -> None:
        from club.games.referee.referee import GUEST_OFFICIALS

        from .review.reviewer import Reviewer

        GUEST_OFFICIALS.append(Reviewer)
