"""People's names as lists write them: comparing them, and making logins of them."""

import re
import unicodedata
from functools import lru_cache

from club.accounts.names import LONGEST_NAME, fold, is_name_letter

# Letters that Unicode does not take apart into a plain one and an accent.
PLAIN = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", "\u0131": "i", "þ": "th"}
)
# Chinese, Japanese and Korean put the family name first, and need no space after it.
EASTERN = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af\U00020000-\U0003134f"
BULLET = re.compile(
    rf"""^(?:
        [-*+>•·‣\u2043–—▪■□◦●○☐☑✓✔➢①-⑳]+ | \[[ xX]?\] | [a-z]\) | o(?=\ [A-Z])
        | [(\uff08\#]?\d{{1,4}} (?: [.):、\uff09\uff0e-]+ | (?=[\s{EASTERN}]) )
        | \s
    )+""",
    re.VERBOSE,
)
ADDRESS = re.compile(r"[<(]?([^\s<>(),;@]{1,64}@[^\s<>(),;@]+\.[^\s<>(),;@]+)[>)]?")
SUFFIX = re.compile(r"(jr|sr|jnr|snr|ii|iii|iv)\.?", re.IGNORECASE)


def plain(text: str) -> str:
    """Without case, or the accents of Latin letters."""
    decomposed = unicodedata.normalize("NFKD", fold(text).translate(PLAIN))
    return unicodedata.normalize("NFC", re.sub(r"(?<=[a-z])[\u0300-\u036f]+", "", decomposed))


def words_in(text: str) -> list[str]:
    return "".join(c if is_name_letter(c) and c != "_" else " " for c in plain(text)).split()


def is_eastern(text: str) -> bool:
    return bool(re.fullmatch(rf"[{EASTERN}][{EASTERN} ]*", text))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def has_digits(text: str) -> bool:
    return any(map(str.isdigit, text))


def without_marks(cell: str) -> str:
    """`3. Odo Brack <ob@school.example>,` gives `Odo Brack`."""
    name = ADDRESS.sub("", BULLET.sub("", cell)).strip(" ,;*")
    return name[1:-1] if re.fullmatch(r'["“][^"“”]*["”]', name) else name


def looks_like_name(text: str) -> bool:
    is_plain = all(is_name_letter(c) or c in " ,.-'’·・()" for c in text)
    return is_plain and has_letters(text) and not has_digits(text) and len(text.split()) <= 6


def looks_garbled(name: str) -> bool:
    """As `RenŽ` and `JÃ¶rg` do: a capital inside a word, or a sign that no name has."""
    return any(
        not letter.isascii()
        and (
            (letter.isupper() and before.islower())
            or (letter.isupper() and before.isupper() and after.islower() and before != "O")
            or not (is_name_letter(letter) or letter in "’·・")
        )
        for before, letter, after in zip(f" {name}", name, f"{name[1:]} ", strict=False)
    )


def as_spoken(full_name: str) -> str:
    """`Quill, Tamsin` gives `Tamsin Quill`."""
    parts = [part.strip() for part in full_name.split(",")]
    if is_eastern(" ".join(parts)):
        return "".join(parts).replace(" ", "")
    suffixes = [part for part in parts[1:] if SUFFIX.fullmatch(part)]
    last, *firsts = [parts[0], *(part for part in parts[1:] if part not in suffixes)]
    return " ".join([*firsts, last, *suffixes])


def exact_key(full_name: str) -> str:
    return fold(as_spoken(full_name))


# Every account's is asked for again while an enrolment holds the database's lock.
@lru_cache(16_384)
def loose_key(full_name: str) -> str:
    """The same for a name in any order, with or without its accents and hyphens."""
    return " ".join(sorted(words_in(re.sub("['’]", "", as_spoken(full_name)))))


def username_for(full_name: str) -> str:
    """`Zoë O'Brien` gives `zoe.obrien`, which can be typed on any keyboard."""
    spoken = re.sub("[.·・]", " ", plain(as_spoken(full_name)))
    words = "".join(c for c in spoken if is_name_letter(c) or c in " -").split()
    return ".".join(words)[:LONGEST_NAME].strip(".-")
