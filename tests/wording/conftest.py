import pytest
from django.test import Client

from tests.support.pseudo_language import CODE


@pytest.fixture
def reading(two_languages, db):
    """Opens a browser that asks for the pseudo-language, as `person` unless that is None."""

    def browser(person):
        client = person.browser if person else Client()
        client.defaults["HTTP_ACCEPT_LANGUAGE"] = CODE
        return client

    return browser
