import pytest

from club.server import lanes
from club.server.serving import MEGABYTE, serving_of


@pytest.mark.parametrize(
    ("method", "path", "lane"),
    [
        ("GET", "/api/v1/games/aB3dE5fG", "PLAY"),
        ("POST", "/api/v1/games/aB3dE5fG/actions", "MOVES"),
        ("GET", "/api/v1/games/aB3dE5fG/states", "BULK"),
        ("GET", "/api/v1/chess/export", "BULK"),
        ("POST", "/api/v1/chess/imports", "UPLOADS"),
        ("POST", "/admin/games/game/", "BULK"),
        ("POST", "/admin/chessgame/hostedchess/", "BULK"),
        ("POST", "/admin/games/game/aB3dE5fG/change/act", "PAGES"),
        ("GET", "/admin/accounts/user/", "PAGES"),
        ("POST", "/admin/accounts/user/", "ENROLMENT"),
        ("POST", "/admin/desk/enrol", "ENROLMENT"),
        ("POST", "/classes/enrol", "ENROLMENT"),
        ("POST", "/api/v1/enrolments", "ENROLMENT"),
        ("POST", "/login", "FORMS"),
    ],
)
def test_a_request_gets_the_lane_that_its_view_declares(method, path, lane):
    assert serving_of(method, path).lane is getattr(lanes, lane)


@pytest.mark.parametrize(
    "path", ["/api/v1/games/aB3dE5fG/actions", "/api/bot/game/aB3dE5fG/move/e2e4"]
)
def test_a_move_arrives_for_its_game(path):
    assert serving_of("POST", path).arrives_for == "aB3dE5fG"


def test_only_the_view_that_asks_takes_a_large_body():
    assert serving_of("POST", "/api/v1/chess/imports").largest_body == 10 * MEGABYTE
    assert serving_of("PUT", "/api/v1/chess/imports").largest_body == MEGABYTE
