"""What programs may rely on, as one fact a line. As a program, it prints today's facts.

A fact that ends in `is needed` binds the caller, so a later release may drop it but not add it to
something old. Every other fact binds Parlour.
"""

import argparse
import inspect
import re
from enum import Enum
from importlib import import_module
from pathlib import Path

import django
from django.core.management import get_commands, load_command_class
from django.core.management.base import BaseCommand

from .routes import routes

NEEDED = " is needed"
ENGINES = ("chessgame.engine", "cardgame.engine")
MANUAL = Path(__file__).parents[2] / "docs/engines.md"


def facts():
    return sorted({*_calls(), *_routes(), *_commands(), *_python_names()})


def broken(then, now):
    """The facts that were lost, and the new demands on callers of something old."""
    then, now = set(then), set(now)
    lost = {fact for fact in then - now if not fact.endswith(NEEDED)}
    subjects = {fact.partition(": ")[0] for fact in then}
    demands = {fact for fact in now - then if fact.endswith(NEEDED)}
    return sorted(lost | {fact for fact in demands if fact.partition(": ")[0] in subjects})


def _calls():
    from drf_spectacular.generators import SchemaGenerator

    schema = SchemaGenerator().get_schema(public=True)
    for path, methods in schema["paths"].items():
        for method, call in methods.items():
            yield from _call(f"{method.upper()} {path}", call)
    for name, shape in schema["components"]["schemas"].items():
        yield from _shape(f"shape {name}:", shape, sent=name.endswith("Request"))


def _call(subject, call):
    yield f"{subject}: is called {call['operationId']}"
    for parameter in call.get("parameters", []):
        where = f"{subject}: {parameter['in']} {parameter['name']}"
        yield from _shape(where, parameter["schema"], sent=True)
        if parameter.get("required"):
            yield where + NEEDED
    for media, body in call.get("requestBody", {}).get("content", {}).items():
        yield from _shape(f"{subject}: takes {media}", body["schema"], sent=True)
    for status, answer in call["responses"].items():
        for media, body in answer["content"].items():
            if status < "400" or status == "409":
                yield from _shape(f"{subject}: answers {status} {media}", body["schema"], False)


def _shape(where, shape, sent):
    if "$ref" in shape:
        yield f"{where} is a {shape['$ref'].rpartition('/')[2]}"
    if "type" in shape:
        yield f"{where} is {shape['type']}"
    if sent and shape.get("nullable"):
        yield f"{where} may be null"
    for value in shape.get("enum", []):
        yield f"{where} may be {value!r}"
    for part in (*shape.get("allOf", []), *shape.get("oneOf", [])):
        yield from _shape(where, part, sent)
    if "items" in shape:
        yield from _shape(f"{where} []", shape["items"], sent)
    for name, field in shape.get("properties", {}).items():
        yield from _shape(f"{where} {name}", field, sent)
        if name in shape.get("required", []):
            yield f"{where} {name}{NEEDED if sent else ' is always there'}"


def _routes():
    from club.games.registry import game_streams
    from club.games.sockets.routes import socket_routes

    for route in (*routes(), *routes(game_streams()), *routes(socket_routes)):
        # The admin's own addresses are Django's to change.
        if not route.startswith("/admin/"):
            yield f"route {route}: exists"


def _commands():
    common = set(BaseCommand().create_parser("parlour", "")._option_string_actions)
    for name, app in get_commands().items():
        if app.partition(".")[0] not in ("club", "chessgame", "cardgame") or name == "migrate":
            continue
        yield f"parlour {name}: exists"
        actions = load_command_class(app, name).create_parser("parlour", name)._actions
        for place, action in enumerate(a for a in actions if not a.option_strings):
            yield f"parlour {name}: argument {place} takes {action.nargs or 1}"
            if action.required:
                yield f"parlour {name}: argument {place}{NEEDED}"
        for action in actions:
            for flag in set(action.option_strings) - common:
                yield from _flag(f"parlour {name}: {flag}", action)


def _flag(where, action: argparse.Action):
    yield f"{where} takes {'nothing' if action.nargs == 0 else 'a value'}"
    for choice in action.choices or ():
        yield f"{where} may be {choice}"
    if action.required:
        yield where + NEEDED


def _python_names():
    documented = set(re.findall(r"\w+", " ".join(re.findall(r"`[^`\n]+`", MANUAL.read_text()))))
    for engine in map(import_module, ENGINES):
        for name in engine.__all__:
            thing = getattr(engine, name)
            yield from _callable(f"{engine.__name__}.{name}", thing)
            for member in documented & set(dir(thing)) if inspect.isclass(thing) else ():
                yield from _callable(f"{engine.__name__}.{name}.{member}", getattr(thing, member))


def _callable(subject, thing):
    yield f"{subject}: exists"
    is_plain_class = inspect.isclass(thing) and not issubclass(thing, Exception | Enum)
    if is_plain_class or inspect.isfunction(thing) or inspect.ismethod(thing):
        for place, parameter in enumerate(inspect.signature(thing).parameters.values()):
            position = "keyword" if parameter.kind is parameter.KEYWORD_ONLY else place
            yield f"{subject}: argument {position} is {parameter.name}"
            if parameter.default is parameter.empty and parameter.name not in ("args", "kwargs"):
                yield f"{subject}: {parameter.name}{NEEDED}"


if __name__ == "__main__":
    django.setup()
    print(*facts(), sep="\n")
