"""Finding the English that is left on a page in the pseudo-language.

Whoever sets up the page writes names and chat in another script, so that they need no exemption.
"""

import re
from html.parser import HTMLParser

from club.accounts.avatars import ROBOTS

SPOKEN = {"alt", "aria-description", "aria-label", "data-confirm", "label", "placeholder", "title"}
UNTRANSLATED = {"code", "kbd", "pre", "script", "style", "textarea"}
# Django's admin does not translate these itself: its icons.
ADMIN_ICONS = r"/static/\w+/admin/"
# The same in every language: an address, a seat's name in the API, and proper names.
NAMES = re.compile(
    r"https?://\S+|computer:\d+"
    rf"|\b(?:Parlour|UTC|English|{'|'.join(name.title() for name in ROBOTS)})\b"
)
WORD = re.compile(r"[A-Za-z0-9]*[A-Za-z][A-Za-z0-9]*")
NOTATION = re.compile(r"[KQRBN]?[a-h]?[1-8]?x?[a-h][1-8][qrbn]?|[a-hOKQRBNAJ]|[2-9TJQKA][SHDC]")


def has_english(text, known=()):
    """`known` is what the server made up, such as ids."""
    for each in known:
        text = text.replace(each, " ")
    return not all(map(NOTATION.fullmatch, WORD.findall(NAMES.sub(" ", text))))


def english_in(html, known=()):
    """Each piece of text, seen or heard, that has an English word in it."""
    reader = _Reader()
    reader.feed(html)
    return sorted({" ".join(text.split()) for text in reader.texts if has_english(text, known)})


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.texts = []
        # The untranslated element that is open, and those of its kind inside it.
        self._passing_over = []

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if not re.match(ADMIN_ICONS, attrs.get("src", "")):
            self.texts += [attrs[name] or "" for name in SPOKEN & attrs.keys()]
        if tag == "input":
            if attrs.get("type") in ("submit", "button"):
                self.texts.append(attrs.get("value") or "")
        elif self._passing_over:
            self._passing_over += [tag] * (tag == self._passing_over[0])
        elif tag in UNTRANSLATED or attrs.get("translate") == "no":
            self._passing_over = [tag]

    def handle_endtag(self, tag):
        if tag in self._passing_over:
            self._passing_over.pop()

    def handle_data(self, data):
        if not self._passing_over:
            self.texts.append(data)
