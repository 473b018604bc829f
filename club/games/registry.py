"""The games on offer. A game's app registers its model, and `club` knows no more of it."""

from __future__ import annotations

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, TypeVar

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
    return [path("", include(module)) for module in _modules("urls")]


def game_streams() -> list[Any]:
    """The ASGI routes of those that list some as `streams` in it."""
    return [route for module in _modules("urls") for route in getattr(module, "streams", [])]


def game_sockets() -> list[Any]:
    """And those listed as `sockets`."""
    return [route for module in _modules("urls") for route in getattr(module, "sockets", [])]


def _modules(name: str) -> list[ModuleType]:
    paths = [f"{model._meta.app_config.name}.{name}" for model in GAME_TYPES.values()]
    return [import_module(module) for module in paths if find_spec(module)]
