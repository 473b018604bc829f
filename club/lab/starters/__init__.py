"""Bots to start from. Those here play any game, and each game's `starters` folder has its own."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import NamedTuple

from django.conf import settings

LANGUAGES = ("bot.py", "Bot.java", "bot.mjs")


class Starter(NamedTuple):
    file: Traversable
    # None if it plays any.
    game: str | None = None


def starters() -> dict[str, Starter]:
    """By file name."""
    found = [Starter(files(__name__) / name) for name in LANGUAGES]
    for slug, path in settings.LAB_GAMES.items():
        folder = files(path.partition(".")[0]) / "starters"
        found += [Starter(file, slug) for file in folder.iterdir() if file.name.endswith(".py")]
    return {starter.file.name: starter for starter in found}
