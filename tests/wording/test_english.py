"""The search for English finds what it should, and no more."""

import pytest

from tests.support.english import english_in
from tests.support.pseudo_language import pseudo


@pytest.mark.parametrize(
    "html",
    [
        "<p>Resign</p>",
        "<p hidden>Resign</p>",
        "<code>x</code>Resign",
        '<p translate="no"></p><p>Resign</p>',
        '<button aria-label="Resign">',
        '<button data-confirm="Resign">',
        '<input placeholder="Resign">',
        '<input type="submit" value="Resign">',
    ],
)
def test_english_is_found(html):
    assert english_in(html) == ["Resign"]


@pytest.mark.parametrize("text", ["1. Nbxd7+ O-O", "e7e8q", "8C", "Parlour", "<kbd>Enter</kbd>"])
def test_notation_and_keys_are_not_english(text):
    assert english_in(text) == []


def test_the_pseudo_language_keeps_placeholders_and_markup():
    assert pseudo('<a href="%(link)s">Help</a> {name}') == '<a href="%(link)s">Ηελπ</a> {name}'
