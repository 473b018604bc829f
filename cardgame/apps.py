from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class CardsConfig(AppConfig):
    name = "cardgame"
    verbose_name = _("Crazy Eights")
