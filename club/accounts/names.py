import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

LONGEST_NAME = 30
RESERVED = {"computer", "anyone", "you"}


def fold(name: str) -> str:
    """The form in which names are compared: `Zoë` and `ZOË` are one person."""
    printable = "".join(filter(str.isprintable, name.strip()))
    return unicodedata.normalize("NFKC", printable.casefold())


def on_one_line(name: str) -> str:
    """As it was typed or pasted, without stray spaces or what cannot be printed."""
    return "".join(filter(str.isprintable, " ".join(name.split())))


def easy_secret() -> str:
    """Such as `bako-timu-47`: 31 bits that a child can copy from a slip of paper."""
    syllables = [secrets.choice("bdfghjkmnprstvz") + secrets.choice("aeiou") for _ in range(4)]
    return "{}{}-{}{}-{}".format(*syllables, "".join(secrets.choice("23456789") for _ in range(2)))


def is_name_letter(character: str) -> bool:
    """Many scripts write their vowels as marks on a letter."""
    return (
        character.isalnum() or character == "_" or unicodedata.category(character) in ("Mn", "Mc")
    )


def validate_name(name: str) -> None:
    if not re.match(r"\w", name) or not all(is_name_letter(c) or c in ".-" for c in name):
        raise ValidationError(
            gettext("A name is letters and digits, with . - or _ instead of spaces.")
        )
    if fold(name) in RESERVED or fold(name).startswith("removed-"):
        raise ValidationError(
            gettext("The name %(name)s would confuse other players. Choose another.")
            % {"name": name}
        )
