from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "club.bots"
