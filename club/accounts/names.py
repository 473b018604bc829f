import re
import unicodedata

from django.core.exceptions import ValidationError

LONGEST_NAME = 30
RESERVED = {"computer", "anyone", "you"}


def fold(name: str) -> str:
    """The form in which names are compared: `Zoë` and `ZOË` are one person."""
    printable = "".join(filter(str.isprintable, name.strip()))
    return unicodedata.normalize("NFKC", printable.casefold())


def validate_name(name: str) -> None:
    if not re.fullmatch(r"\w[\w.-]*", name):
        raise ValidationError("A name is letters and digits, with . - or _ instead of spaces.")
    if fold(name) in RESERVED:
        raise ValidationError(f"The name {name} would confuse other players. Choose another.")
