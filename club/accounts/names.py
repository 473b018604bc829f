import re
import secrets
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext

LONGEST_NAME = 30
RESERVED = {"computer", "anyone", "you"}
# What a glance mixes up, once case is gone.
ALIKE = str.maketrans({"i": "l", "1": "l", "0": "o", "m": "rn"})
# Accents on Latin letters, and the letters and marks that Unicode says to draw as nothing.
UNSEEN = re.compile(
    r"[_\u0300-\u036f\u115f\u1160\u17b4\u17b5\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
SMALL_CAPITAL = re.compile(r"LATIN LETTER SMALL CAPITAL (\w)")


def fold(name: str) -> str:
    """The form in which names are compared: `Zoë` and `ZOË` are one person."""
    printable = "".join(filter(str.isprintable, name.strip()))
    return unicodedata.normalize("NFKC", printable.casefold())


def look_of(name: str) -> str:
    """Names with one look could pass for each other: `Ana B.`, `ana_b`, `Ána B`, in any script."""
    letters = unicodedata.normalize("NFKD", name)
    plain = "".join(map(_as_latin, filter(is_name_letter, letters))).casefold()
    return UNSEEN.sub("", plain).translate(ALIKE)


def _as_latin(letter: str) -> str:
    if letter.isascii():
        return letter
    if small := SMALL_CAPITAL.fullmatch(unicodedata.name(letter, "")):
        return small[1]
    from confusable_homoglyphs.confusables import confusables_data

    twins = (twin["c"] for twin in confusables_data.get(letter, ()))
    return next((twin for twin in twins if twin.isascii() and twin.isalnum()), letter)


def login_for(name: str) -> str:
    """`Mary O’Neil` logs in as `Mary.ONeil`. A name of one word stays as it is."""
    if len(words := name.split()) < 2:
        return name
    kept = ("".join(c for c in word if is_name_letter(c) or c == "-") for word in words)
    return ".".join(filter(None, kept))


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
