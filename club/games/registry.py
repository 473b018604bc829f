"""The games on offer. A game's app registers its model, and `club` knows no more of it."""

from __future__ import annotations

from importlib.util import find_spec
from typing import TYPE_CHECKING, TypeVar

from django.urls import URLResolver, include, path

if TYPE_CHECKING:
    from .models import Game

Model = TypeVar("Model", bound="type[Game]")

GAME_TYPES: dict[str, type[Game]] = {}


def register(model: Model) -> Model:
    GAME_TYPES[model.slug] = model
    return model


def game_types() -> list[Game]:
    """A blank game of each kind, as a template would call a class."""
    return [model() for model in GAME_TYPES.values()]


def game_routes() -> list[URLResolver]:
    """The routes of those games' apps that have a `urls` module."""
    modules = [f"{model._meta.app_config.name}.urls" for model in GAME_TYPES.values()]
    return [path("", include(module)) for module in modules if find_spec(module)]
