from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "club.games"
    verbose_name = "All games"
