from contextlib import closing

import pytest

from tests.support.server import Server, new_database
from tests.support.services import Postgres, Redis


@pytest.fixture(scope="package")
def postgres():
    with closing(Postgres()) as running:
        yield running


@pytest.fixture(scope="package")
def redis():
    with closing(Redis()) as running:
        yield running


@pytest.fixture
def node(tmp_path, postgres, redis):
    """Makes servers that share one new database, Redis and a key, unless told otherwise."""
    shared = {"DATABASE_URL": new_database(postgres.url), "REDIS_URL": redis.url}
    made = []

    def make(**environment):
        settings = {**shared, "PARLOUR_SECRET_KEY": "one for all", **environment}
        made.append(Server(tmp_path / str(len(made)), **settings))
        return made[-1]

    yield make
    for server in made:
        server.stop()
