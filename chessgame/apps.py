from django.apps import AppConfig
from django.utils.translation import gettext_lazy as _


class ChessConfig(AppConfig):
    name = "chessgame"
    verbose_name = _("Chess")
