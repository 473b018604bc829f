"""Checking what a caller sent."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from django.utils.translation import get_language
from django.utils.translation import gettext as _
from rest_framework import serializers

from club.base.refusals import Invalid


class Input(serializers.Serializer[Any]):
    """Refuses fields that it does not know: a misspelt option must not pass for a default."""

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, Mapping) and (unknown := [k for k in data if k not in self.fields]):
            message = _("There is no such field. Use %(fields)s.") % {
                "fields": ", ".join(self.fields)
            }
            raise serializers.ValidationError({ascii(k)[1:-1][:40]: [message] for k in unknown[:5]})
        return super().to_internal_value(data)


class Choice(serializers.ChoiceField):
    """One of some words, which the error lists."""

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, str) or data not in self.choices:
            raise serializers.ValidationError(
                _("Choose one of: %(choices)s.") % {"choices": ", ".join(self.choices)}
            )
        return data


def validate(kind: type[serializers.Serializer[Any]], data: Any, path: str = "") -> dict[str, Any]:
    """The checked data, or `Invalid` with messages by dotted path, such as `clock.initial`."""
    try:
        return dict(_checker(kind, get_language()).run_validation(data))
    except serializers.ValidationError as error:
        errors = error.detail
    fields: dict[str, list[str]] = {}
    for name, message in _flatten(errors, path):
        # A message may quote the caller's text, which need not be valid Unicode.
        fields.setdefault(name, []).append(message.encode(errors="replace").decode()[:300])
    raise Invalid(" ".join(f"{name}: {found[0]}" for name, found in fields.items()), fields)


@cache
def _checker(kind: type[serializers.Serializer[Any]], language: str) -> serializers.Serializer[Any]:
    """Making one copies all its fields, so it is kept.

    Each language has its own, as a field keeps the message for a limit as it first worded it.
    """
    return kind()


def _flatten(errors: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(errors, Mapping):
        for key, inner in errors.items():
            # An error in a list's item, or in an object as a whole, belongs to its field.
            whole = isinstance(key, int) or (key == "body" and path)
            yield from _flatten(inner, path if whole else f"{path}.{key}".lstrip("."))
    elif isinstance(errors, list):
        for inner in errors:
            yield from _flatten(inner, path)
    else:
        yield path, str(errors)
