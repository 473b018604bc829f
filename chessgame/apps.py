from django.apps import AppConfig


class ChessConfig(AppConfig):
    name = "chessgame"
    verbose_name = "Chess"
