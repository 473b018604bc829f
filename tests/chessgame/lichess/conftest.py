import pytest


@pytest.fixture(scope="package")
def spare_bots(server):
    return server.enrol(*(f"Robo{number}" for number in range(30)), bot=True)


@pytest.fixture
def robo(spare_bots):
    return spare_bots.pop()


@pytest.fixture(scope="package")
def teacher(server):
    return server.enrol("lichess-teacher", organiser=True)[0]
