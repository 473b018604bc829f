import pytest
from django.db import IntegrityError, transaction

from club.games.models import Game, Seat
from tests.support.time import elapse, keep_time


def invite(host, *seats, game="chess", **more):
    return host.post("games", 201, game=game, seats=list(seats), **more)


def test_a_game_waits_until_the_invited_have_joined(ana, ben):
    game = invite(ana, "ana", "BEN")
    assert (game["status"], game["turn"], game["legal_actions"]) == ("waiting", None, [])
    assert game["seats"] == [{"name": "ana", "kind": "human"}, {"name": "ben", "kind": "human"}]
    assert ana.act(game, "e2e4", 409)["code"] == "not_started"
    joined = ben.do(game, "join")
    assert (joined["status"], joined["you"], joined["turn"]) == ("playing", 1, 0)
    assert joined["version"] > game["version"]
    assert ben.do(game, "join") == joined


def test_a_game_with_a_computer_starts_at_once(ana):
    game = ana.create("chess", "computer:2")
    assert (game["status"], game["options"]) == ("playing", {"rules": "standard"})
    assert game["seats"][1] == {"name": "computer:2", "kind": "computer"}


def test_an_open_seat_goes_to_the_first_who_asks(ana, ben, cai):
    game = invite(ana, None, "ana")
    assert ben.do(game, "join")["you"] == 0
    refusal = cai.do(game, "join", 409)
    assert (refusal["code"], refusal["game"]["you"]) == ("seat_taken", None)


def test_a_promised_seat_is_not_open(ana, ben, cai):
    assert cai.do(invite(ana, "ana", "ben"), "join", 409)["code"] == "seat_taken"


def test_the_database_allows_one_seat_a_player(ana):
    game = invite(ana, "ana", None)
    with pytest.raises(IntegrityError), transaction.atomic():
        Seat.objects.filter(game=game["id"], index=1).update(user=ana.user)


def test_an_invitation_can_be_declined_withdrawn_or_left_to_expire(ana, ben, cai):
    declined, withdrawn, expired = (invite(ana, "ana", "ben") for _ in range(3))
    assert cai.do(declined, "decline", 403)["code"] == "forbidden"
    ben.do(declined, "decline")
    ana.do(withdrawn, "abort")
    elapse(expired, days=7)
    keep_time()
    for game, word in ((declined, "declined"), (withdrawn, "withdrawn"), (expired, "expired")):
        view = ben.do(game, "join", 409)["game"]
        assert (view["status"], view["result"]) == ("aborted", None)
        assert word in view["summary"]


def test_leaving_an_open_table_frees_the_seat(ana, ben):
    game = invite(ana, "ana", None, None, game="crazy-eights")
    ben.do(game, "join")
    view = ben.do(game, "decline")
    assert (view["status"], view["you"], view["waiting_for"]) == ("waiting", None, [1, 2])


def test_only_an_organiser_makes_games_for_others(ana, ben, cai, organiser):
    assert cai.post("games", 403, game="chess", seats=["ana", "ben"])["code"] == "forbidden"
    game = invite(organiser, "ana", "ben")
    assert (game["you"], game["waiting_for"]) == (None, [0, 1])
    assert organiser.do(game, "abort")["status"] == "aborted"


def test_shuffled_seats_come_in_both_orders(ana):
    games = [invite(ana, "ana", "computer:1", shuffle_seats=True) for _ in range(30)]
    assert {game["you"] for game in games} == {0, 1}


@pytest.mark.parametrize(
    ("change", "field", "words"),
    [
        ({"game": "go"}, "game", "chess, crazy-eights"),
        ({"game": ["chess"]}, "game", "chess, crazy-eights"),
        ({"seats": "ana"}, "seats", "list"),
        ({"seats": ["ana"]}, "seats", "2 seats"),
        ({"seats": ["ana", "Ana"]}, "seats", "two seats"),
        ({"seats": ["ana", "nobody"]}, "seats", "nobody"),
        ({"seats": ["ana", {}]}, "seats", "string"),
        ({"seats": ["ana", "\ud800"]}, "seats", "Surrogate"),
        ({"seats": ["ana", "computer:99"]}, "seats", "computer:1"),
        ({"seats": ["ana", "computer"]}, "seats", "computer:1"),
        ({"game": "crazy-eights", "seats": ["ana", *[None] * 6]}, "seats", "2 to 6"),
        ({"seats": ["ana", "computer:1"], "rated": True}, "rated", "computer"),
        ({"clock": {"initial": 0}}, "clock.initial", "1"),
        ({"clock": {"initial": 60, "days": 1}}, "clock", "or days"),
        ({"clock": {}}, "clock", "or days"),
        ({"clock": 300}, "clock", "dictionary"),
        ({"colck": None}, "colck", "no such field"),
        ({"options": {"rules": "atomic"}}, "options.rules", "classroom"),
        ({"options": {"hand_size": 7}}, "options.hand_size", "no such field"),
        ({"options": {"position": "4k3/8/8/8/8/8/4R3/4K3 w"}}, "options.position", "in check"),
        ({"options": {"position": "4k3/8/8/8/8/8/8/4K3 w"}}, "options.position", "over already"),
        ({"options": {"position": "4k3/8/8/8/8/8/8/R3K3 w"}, "rated": True}, "rated", "custom"),
        ({"game": "crazy-eights", "options": {"hand_size": 6}}, "options.hand_size", "5 or 7"),
        ({"game": "crazy-eights", "options": {"hand_size": ""}}, "options.hand_size", "5 or 7"),
        (
            {"game": "crazy-eights", "options": {"step_computer": True}, "clock": {"days": 1}},
            "options.step_computer",
            "without a clock",
        ),
    ],
)
def test_a_bad_request_names_the_field_and_makes_nothing(ana, change, field, words):
    refusal = ana.post("games", 400, **{"game": "chess", "seats": ["ana", None], **change})
    assert (refusal["code"], list(refusal["fields"])) == ("invalid", [field])
    assert words in refusal["detail"]
    assert not Game.objects.exists()


def test_the_list_is_filtered_and_paged(ana, ben, cai):
    made = [ana.create("chess", ben)["id"] for _ in range(3)]
    cards = cai.create("crazy-eights", ben)
    ben.do(cards, "resign")

    def ids(**query):
        return [view["id"] for view in cai.get("games", **query)["results"]]

    assert ids(player="Ana") == ids(game="chess") == ids(status="playing") == made[::-1]
    assert ids(player="cai", outcome="won") == ids(player="ben", outcome="lost") == [cards["id"]]
    assert ids(player="ben", outcome="drawn") == ids(player="nobody") == []
    first = cai.get("games", game="chess", limit=2)
    second = cai.client.get(first["next"]).json()
    assert [view["id"] for view in first["results"] + second["results"]] == made[::-1]
    assert second["next"] is None
    assert cai.get("games", 400, status="lost")["fields"].keys() == {"status"}


def test_an_unlisted_table_is_found_only_by_its_link(ana, ben):
    listed, unlisted = invite(ana, "ana", None), invite(ana, "ana", None, listed=False)
    assert [view["id"] for view in ben.get("lobby")["tables"]] == [listed["id"]]
    assert [view["id"] for view in ben.get("games")["results"]] == [listed["id"]]
    assert ben.do(unlisted, "join")["status"] == "playing"


def test_lists_cost_the_same_queries_however_long(ana, ben, django_assert_num_queries):
    for _ in range(8):
        ben.do(ana.create("crazy-eights", ben), "resign")
    with django_assert_num_queries(4):
        assert len(ana.get("games")["results"]) == 8
