"""The fields that Lichess's API reference requires, and the figures in them."""

import json

import pytest

from club.live import presence
from club.ratings.models import Rating
from tests.support.callers import play_moves

BLITZ = {"initial": 180, "increment": 2}
SPEEDS = {"ultraBullet", "bullet", "blitz", "rapid", "classical", "correspondence"}
CHALLENGE = """id url status challenger.id challenger.name destUser.id destUser.name variant.key
    variant.name rated speed timeControl color perf.icon perf.name"""
PLAYING = """fullId gameId fen color lastMove source variant.key variant.name speed perf rated
    hasMoved opponent.id opponent.username isMyTurn secondsLeft"""
EXPORT = """id rated variant speed perf createdAt lastMoveAt status players.white.user.id
    players.white.user.name players.white.rating players.black.user.id players.black.rating"""
PERF = "games rating rd prog"


@pytest.fixture
def robo(account):
    return account("Robo", bot=True)


def get(caller, path):
    return json.loads(caller.client.get(path, headers={"Accept": "application/json"}).content)


def post(caller, path, **fields):
    return caller.client.post(path, fields, content_type="application/json")


def missing(required, shape):
    def has(value, path):
        name, _, rest = path.partition(".")
        return value.get(name) is not None and (not rest or has(value[name], rest))

    return [path for path in required.split() if not has(shape, path)]


def win(winner, loser, **terms):
    game = play_moves(winner.create("chess", loser, **terms), [winner, loser], "e4 e5")
    return loser.do(game, "resign")


def rating_of(caller):
    return Rating.objects.get(user=caller.user)


@pytest.mark.parametrize("path", ["/api/account", "/api/user/robo", "/api/bot/online"])
def test_a_profile_has_the_required_fields(robo, path):
    presence.appear(robo.user)
    profile = get(robo, path)
    assert profile["url"] == "http://testserver/players/Robo"
    assert profile["perfs"].keys() == SPEEDS
    assert [missing(PERF, perf) for perf in profile["perfs"].values()] == [[]] * len(SPEEDS)


@pytest.mark.parametrize("clock", [None, BLITZ, {"days": 3}])
def test_a_challenge_and_its_game_have_the_required_fields(ana, robo, clock):
    game = ana.create("chess", robo.name, clock=clock)
    assert missing(CHALLENGE, get(robo, "/api/challenge")["in"][0]) == []
    robo.do(game, "join")
    assert missing(PLAYING, get(robo, "/api/account/playing")["nowPlaying"][0]) == []
    assert missing(EXPORT, get(robo, f"/game/export/{game['id']}")) == []


def test_online_and_playing_are_left_out_when_false(ana, robo):
    assert get(ana, "/api/users/status?ids=robo") == [
        {"id": "robo", "name": "Robo", "title": "BOT"}
    ]
    challenge = post(ana, "/api/challenge/robo").json()
    assert "online" not in challenge["destUser"]
    robo.do(challenge, "join")
    presence.appear(robo.user)
    (status,) = get(ana, "/api/users/status?ids=robo")
    assert status["online"] is True
    assert status["playing"] is True


def test_a_newcomer_has_no_games_and_no_progress(robo):
    perf = get(robo, "/api/account")["perfs"]["blitz"]
    assert perf == {"games": 0, "rating": 1500, "rd": 300, "prog": 0, "prov": True}


def test_matchmaking_finds_a_newcomer_at_every_speed(robo):
    presence.appear(robo.user)
    assert {perf["games"] for perf in get(robo, "/api/bot/online")["perfs"].values()} == {1}


def test_games_that_were_played_are_counted_by_speed(robo):
    for _ in range(2):
        robo.do(robo.create("chess", "computer:1", clock=BLITZ), "resign")
    presence.appear(robo.user)
    assert get(robo, "/api/bot/online")["perfs"]["blitz"]["games"] == 2
    own = get(robo, "/api/account")["perfs"]
    assert own["blitz"]["games"] == 2
    assert own["bullet"]["games"] == 0


def test_progress_is_the_change_over_twelve_rated_games(ana, robo):
    win(robo, ana, rated=True)
    after_one = rating_of(robo).shown
    assert get(robo, "/api/account")["perfs"]["blitz"]["prog"] == after_one - 1500
    for _ in range(12):
        win(ana, robo, rated=True)
    perf = get(robo, "/api/account")["perfs"]["blitz"]
    assert perf["prog"] == rating_of(robo).shown - after_one
    assert perf["rd"] == round(rating_of(robo).sigma)
    assert "prov" not in perf


def test_challenges_and_casual_games_show_the_rating_of_their_time(ana, robo):
    before, rated = win(ana, robo), win(ana, robo, rated=True)
    after, rating = win(ana, robo), rating_of(ana).shown

    def white(game):
        return get(robo, f"/game/export/{game['id']}")["players"]["white"]

    assert rating > 1500
    assert post(ana, "/api/challenge/robo").json()["challenger"]["rating"] == rating
    assert white(before)["rating"] == 1500
    assert white(rated)["ratingDiff"] == rating - 1500
    assert white(after)["rating"] == rating


def test_a_running_game_is_exported_with_the_time_of_its_last_move(ana, robo):
    game = play_moves(ana.create("chess", robo), [ana, robo], "e4 e5")
    exported = get(ana, f"/game/export/{game['id']}?lastFen=true")
    last = ana.user.seats.get().game.log.get(ply=2)
    assert exported["lastMoveAt"] == int(last.made_at.timestamp() * 1000)
    assert exported["lastFen"] == game["state"]["fen"]


def test_the_ai_is_the_computer_of_that_level(robo):
    answer = post(robo, "/api/challenge/ai", level=2, color="black", days=3)
    game = answer.json()
    assert answer.status_code == 201
    assert game["player"] == "black"
    assert game["source"] == "ai"
    assert game["status"] == {"id": 20, "name": "started"}
    assert [seat["name"] for seat in robo.view(game)["seats"]] == ["computer:2", "Robo"]
    assert get(robo, "/api/account/playing")["nowPlaying"][0]["opponent"]["ai"] == 2


@pytest.mark.parametrize("fields", [{}, {"level": 0}, {"level": 9}, {"level": "hard"}])
def test_the_ai_needs_a_level_from_1_to_8(robo, fields):
    answer = post(robo, "/api/challenge/ai", **fields)
    assert answer.status_code == 400
    assert answer.json()["error"].startswith("level: ")


def test_someone_called_ai_can_still_be_challenged(account, robo):
    account("Ai")
    assert post(robo, "/api/challenge/ai").json()["destUser"]["name"] == "Ai"
    assert post(robo, "/api/challenge/ai", level=1).json()["source"] == "ai"
