import pytest

from club.live import presence
from tests.support.callers import play_moves

CLOCK = {"initial": 600, "increment": 0}


def seconds_by_name(view):
    return {
        seat["name"]: ms // 1000 for seat, ms in zip(view["seats"], view["clocks"], strict=True)
    }


def test_each_time_stays_with_its_player_through_a_shuffle_and_a_rematch(ana, ben):
    game = ana.create("chess", ben, clock=CLOCK, time_odds=[60, 600], shuffle_seats=True)
    assert seconds_by_name(game) == {"ana": 60, "ben": 600}
    ana.do(game, "resign")
    again = ben.do(game, "rematch")
    assert again["seats"] == game["seats"][::-1]
    assert seconds_by_name(again) == {"ana": 60, "ben": 600}


def test_a_takeback_gives_nobody_the_others_time(ana, ben):
    game = ana.create("chess", ben, clock={"initial": 60}, time_odds=[60, 600])
    play_moves(game, [ana, ben], "e4")
    (offer,) = ana.do(game, "offers", type="takeback")["offers"]
    assert ben.do(game, f"offers/{offer['id']}/accept")["clocks"] == [60_000, 600_000]


def test_pages_and_pgn_say_that_odds_were_given(ana, ben):
    game = ana.create("chess", ben, clock=CLOCK, time_odds=[600, 120])
    assert "10:2 min" in ben.browser.get(f"/games/{game['id']}").text
    pgn = ana.client.get(f"/api/v1/games/{game['id']}/pgn").getvalue().decode()
    assert '[BlackTimeControl "120+0"]' in pgn


def test_a_lichess_bot_is_told_the_shorter_time(account, ana):
    robo = account("robo", bot=True)
    ana.create("chess", "robo", clock=CLOCK, time_odds=[600, 5])
    (challenge,) = robo.client.get("/api/challenge").json()["in"]
    assert challenge["timeControl"]["limit"] == 5


def test_a_quick_pairing_never_lands_at_a_table_with_odds(ana, ben):
    presence.appear(ana.user)
    odds = ana.post(
        "games", 201, game="chess", seats=["ana", None], clock=CLOCK, time_odds=[600, 1]
    )
    assert ben.post("pairings", game="chess", clock=CLOCK)["id"] != odds["id"]


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"time_odds": [60, 600]}, "time_odds"),
        ({"time_odds": [60, 600], "clock": {"days": 1}}, "time_odds"),
        ({"time_odds": [60], "clock": CLOCK}, "time_odds"),
        ({"time_odds": [0, 60], "clock": CLOCK}, "time_odds"),
        ({"time_odds": [60, 600], "clock": CLOCK, "rated": True}, "rated"),
    ],
)
def test_odds_that_cannot_be_given_are_refused(ana, ben, terms, field):
    refusal = ana.post("games", 400, game="chess", seats=["ana", "ben"], **terms)
    assert list(refusal["fields"]) == [field]
