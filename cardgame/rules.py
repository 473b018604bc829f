"""From a game's options to its engine's rules."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

from .engine import HouseRules


def house_rules(options: Mapping[str, Any]) -> HouseRules:
    return HouseRules(**{field.name: options[field.name] for field in fields(HouseRules)})
