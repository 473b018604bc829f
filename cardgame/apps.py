from django.apps import AppConfig


class CardsConfig(AppConfig):
    name = "cardgame"
    verbose_name = "Crazy Eights"
