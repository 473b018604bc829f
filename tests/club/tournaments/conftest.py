import pytest

from .event import Event, guests


@pytest.fixture
def event(organiser, account):
    def make(size, start=True, **terms):
        made = Event(organiser, [account(f"p{n:02}") for n in range(size)], **terms)
        if start:
            made.call("start")
        return made

    return make


@pytest.fixture
def wooden(organiser):
    """Of guests called G00, G01 and so on."""

    def make(size, start=True, **terms):
        made = Event(organiser, [], guests(size), boards="wooden", **terms)
        if start:
            made.call("start")
        return made

    return make
