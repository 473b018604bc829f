"""The settings of the bot lab's commands, which open no database and make no data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path

_chosen = os.environ.get("PARLOUR_DATA_DIR") or user_data_path("parlour", appauthor=False)
DATA_DIR = Path(_chosen).expanduser().absolute()

INSTALLED_APPS = ["club.lab"]
LAB_GAMES = {"chess": "chessgame.lab.ChessLab", "crazy-eights": "cardgame.lab.CrazyEightsLab"}
LOGGING_CONFIG = None
USE_I18N = False
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [Path(__file__).resolve().parent.parent / "templates"],
    }
]
