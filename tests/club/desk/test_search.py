import pytest

from club.accounts.models import User
from tests.support import desk
from tests.support.callers import play_moves

TOKENS, MOVES, LOG = "/admin/accounts/token/", "/admin/games/move/", "/admin/admin/logentry/"
LISTS = [desk.USERS, TOKENS, desk.GAMES, "/admin/chessgame/hostedchess/", MOVES, LOG]


@pytest.fixture
def emile(account):
    pupil = account("Юля.2024")
    User.objects.filter(pk=pupil.user.pk).update(full_name="Émile O’Brien")
    return pupil


@pytest.fixture
def find(organiser, emile, ana, ben):
    """Searches a club in which each list has one row about Émile, and others that are not."""
    for white, black in ((emile, ana), (ana, ben)):
        game = play_moves(white.create("chess", black), [white, black], "e4 e5")
        desk.act(organiser, game, outcome="draw", reason="Bell")
    browser = organiser.browser
    return lambda path, words: list(browser.get(path, {"q": words}).context["cl"].result_list)


@pytest.mark.parametrize("path", LISTS)
def test_any_part_of_a_login_or_a_full_name_is_found_in_any_case(find, path):
    rows = find(path, "Юля.2024")
    assert len(rows) == 1
    for words in ("юл", "ЛЯ.20", "émil", "EMILE", "o'brien", "brien emile", '"Émile O’Brien"'):
        assert find(path, words) == rows, words


@pytest.mark.parametrize("path", LISTS)
def test_a_wildcard_is_only_text(find, path):
    for words in ("%", "e_ile", ".*", "\\"):
        assert find(path, words) == [], words


def test_two_names_find_the_games_between_them(find):
    (game,) = find(desk.GAMES, "an be")
    assert [seat.name for seat in game.seating] == ["ana", "ben"]


def test_an_id_finds_the_game_its_moves_and_its_rulings(find):
    (game,) = find(desk.GAMES, "emile")
    assert find(desk.GAMES, game.pk) == [game]
    assert {move.game_id for move in find(MOVES, game.pk)} == {game.pk}
    assert [entry.object_id for entry in find(LOG, game.pk)] == [game.pk]


def test_an_imported_game_is_found_by_its_players(find, ana):
    pgn = '[White "Morphy, Paul"]\n1. e4 *'
    ana.client.post("/api/v1/chess/imports", pgn, "application/x-chess-pgn")
    assert [game.is_imported for game in find(desk.GAMES, "morph")] == [True]


def test_the_log_is_searched_as_it_reads(find):
    assert len(find(LOG, "ruled bell")) == 2
    assert find(LOG, "parameters") == []


def test_too_many_words_are_refused(organiser):
    page = organiser.browser.get(desk.USERS, {"q": "a " * 2000})
    assert "Search for 10 words at most." in page.text
