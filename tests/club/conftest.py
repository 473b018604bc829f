import pytest


@pytest.fixture
def chess(ana, ben):
    return ana.create("chess", ben)


@pytest.fixture
def cards(ana, ben):
    return ana.create("crazy-eights", ben)
