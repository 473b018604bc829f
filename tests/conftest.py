import random
import secrets
from importlib import import_module
from types import SimpleNamespace

import pytest
from django.test import override_settings
from django.utils import translation

from chessgame.puzzles.mistakes import backlog
from club.accounts import services
from club.classes.services.founding import create_class
from club.games.signals import settled
from club.live import presence
from tests.support.callers import PASSWORD, LocalCaller
from tests.support.pseudo_language import PseudoLanguage
from tests.support.server import Server


@pytest.fixture
def account(db):
    def make(name, **traits):
        user = services.register(services.new_user(name, PASSWORD, **traits))
        return LocalCaller(user, services.issue_token(user))

    return make


@pytest.fixture
def ana(account):
    return account("ana")


@pytest.fixture
def ben(account):
    return account("ben")


@pytest.fixture
def cai(account):
    return account("cai")


@pytest.fixture
def organiser(account):
    return account("teacher", organiser=True)


@pytest.fixture
def school_class(db):
    """Makes a class of these callers, as an organiser would have."""

    def make(name, teacher=None, pupils=()):
        made = create_class(None, name)
        made.teachers.set([teacher.user] if teacher else [])
        made.pupils.set(pupil.user for pupil in pupils)
        return made

    return make


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """A running server that tests share. Each takes its own `people`."""
    running = Server(tmp_path_factory.mktemp("server")).start()
    # Or it would spend the whole run on the other tests' games.
    running.shell("Club.objects.update_or_create(pk=1, defaults={'reviews_games': False})")
    yield running
    running.stop()
    assert "Traceback" not in running.output, running.output


@pytest.fixture
def own_server(tmp_path):
    """A server that has not been started, for a test that restarts or reconfigures it."""
    server = Server(tmp_path)
    yield server
    server.stop()


@pytest.fixture(scope="session")
def pseudo_language(tmp_path_factory):
    return PseudoLanguage(tmp_path_factory.mktemp("pseudo-language"))


@pytest.fixture
def two_languages(pseudo_language):
    """This process offers the pseudo-language beside English."""
    # The API lists the languages when it is imported, and later tests need the real ones.
    import_module("config.urls")
    with override_settings(**pseudo_language.settings):
        yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _deals_repeat(request, monkeypatch):
    """A test is dealt the same cards in every run. A real server still deals at random."""
    rng = random.Random(request.node.nodeid)
    seeded = SimpleNamespace(choice=secrets.choice, token_hex=lambda n: rng.randbytes(n).hex())
    monkeypatch.setattr("club.games.models.game.secrets", seeded)


@pytest.fixture(autouse=True)
def _games_are_reviewed_only_on_request(request):
    """Unless a test is marked `idle_reviews`, as running its jobs would then take seconds."""
    if not request.node.get_closest_marker("idle_reviews"):
        settled.disconnect(backlog.note_game)
    yield
    settled.connect(backlog.note_game)


@pytest.fixture(autouse=True)
def _nobody_was_just_seen():
    presence._seen.clear()
