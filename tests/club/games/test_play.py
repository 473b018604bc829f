import pytest

from club.games.models import Game
from club.server import push
from tests.support.callers import play_moves


def test_a_game_of_chess_to_its_end(ana, ben, cai, chess):
    view = play_moves(chess, [ana, ben], "f2f3 e5 g4 Qh4")
    assert (view["status"], view["turn"], view["legal_actions"]) == ("finished", None, [])
    assert view["result"] == {"winners": [1], "reason": "checkmate"}
    assert view["summary"].startswith("ben won by checkmate")
    assert (view["state"]["check"], view["state"]["last_move"]) == (True, "d8h4")
    assert [(m["number"], m["seat"], m["action"], m["san"]) for m in cai.moves(chess)] == [
        (1, 0, "f2f3", "f3"),
        (2, 1, "e7e5", "e5"),
        (3, 0, "g2g4", "g4"),
        (4, 1, "d8h4", "Qh4#"),
    ]
    assert ana.act(chess, "a3", 409)["code"] == "game_over"


def test_a_repetition_is_counted_across_snapshots(ana, ben, chess):
    view = play_moves(chess, [ana, ben], "e4 e5 Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8")
    assert view["result"] == {"winners": [], "reason": "repetition"}


def test_a_classroom_game_ends_with_the_king(ana, ben):
    game = ana.create("chess", ben, options={"rules": "classroom"})
    view = play_moves(game, [ana, ben], "e4 f6 Qh5 a6 Qxe8")
    assert view["result"] == {"winners": [0], "reason": "king_captured"}


def test_castling_onto_the_rook_is_stored_as_the_kings_move(ana, ben):
    game = ana.create("chess", ben, options={"position": "4k2r/8/8/8/8/8/8/4K2R b Kk"})
    assert ben.act(game, "e8h8")["state"]["last_move"] == "e8g8"
    assert ana.moves(game)[0]["action"] == "e8g8"


def test_each_refusal_has_its_code_and_changes_nothing(ana, ben, cai, chess):
    refusals = [
        cai.act(chess, "e2e4", 403),
        ben.act(chess, "e7e5", 409),
        ana.act(chess, "e2e5", 400),
        ana.act(chess, "e2e4", 400, version=chess["version"] + 1),
        ana.act({"id": "missing0"}, "e2e4", 404),
    ]
    codes = ["forbidden", "not_your_turn", "illegal_action", "invalid", "not_found"]
    assert [refusal["code"] for refusal in refusals] == codes
    assert refusals[1]["game"] == ben.view(chess)
    assert ana.view(chess) == chess


def test_a_draw_sent_twice_with_one_version_draws_once(ana, cards):
    first = ana.act(cards, "draw", version=cards["version"])
    assert ana.act(cards, "DRAW", version=cards["version"]) == first
    assert len(first["state"]["hand"]) == 6
    assert len(ana.act(cards, "draw")["state"]["hand"]) == 7


def test_a_retry_is_known_in_either_notation_even_after_the_end(ana, ben, chess):
    version = play_moves(chess, [ana, ben], "f3 e5 g4")["version"]
    mate = ben.act(chess, "d8h4", version=version)
    assert ben.act(chess, "Qh4#", version=version) == mate
    assert ana.act(chess, "f3", version=chess["version"])["status"] == "finished"
    assert ben.act(chess, "a6", 409, version=version)["code"] == "game_over"


def test_another_action_on_an_old_version_is_stale(ana, ben, chess):
    ana.act(chess, "e4")
    assert ana.act(chess, "d4", 409, version=chess["version"])["code"] == "stale_version"
    assert ben.act(chess, "e2e4", 409, version=chess["version"])["code"] == "stale_version"


def test_a_move_that_was_taken_back_is_no_retry(ana, ben, chess):
    ana.act(chess, "e4")
    offer = ana.do(chess, "offers", type="takeback")["offers"][0]
    ben.do(chess, f"offers/{offer['id']}/accept")
    assert ana.act(chess, "e4", 409, version=chess["version"])["code"] == "stale_version"


def test_an_offer_or_a_chat_line_makes_nothing_stale(ana, ben, chess):
    ben.do(chess, "chat", 201, text="hello")
    assert ben.do(chess, "offers", type="draw")["version"] == chess["version"] + 2
    assert ana.act(chess, "e4", version=chess["version"])["move_count"] == 1


def test_resigning(ana, ben, chess):
    assert ben.do(chess, "resign")["result"] == {"winners": [0], "reason": "resignation"}
    assert ana.do(chess, "resign", 409)["code"] == "game_over"
    assert [entry["type"] for entry in ana.get(f"games/{chess['id']}/log")["results"]] == [
        "resignation"
    ]


def test_a_table_of_three_plays_on_without_a_leaver(ana, ben, cai):
    game = ana.create("crazy-eights", ben, cai)
    view = ana.do(game, "resign")
    assert (view["status"], view["turn"], view["departed"]) == ("playing", 1, [0])
    assert (view["state"]["hand_sizes"], view["can_abort"]) == ([0, 5, 5], False)
    assert ana.do(game, "resign", 409)["code"] == "game_over"
    view = cai.do(game, "resign")
    assert (view["result"]["winners"], view["summary"]) == ([1], "ben won: cai resigned.")
    assert len(ben.get(f"games/{game['id']}/states")["results"]) == 2


def test_a_game_can_be_aborted_until_every_seat_has_had_a_turn(ana, ben, chess):
    ana.act(chess, "e4")
    assert ana.do(chess, "abort")["status"] == "aborted"
    begun = ana.create("chess", ben)
    assert play_moves(begun, [ana, ben], "e4 e5")["can_abort"] is False
    assert ana.do(begun, "abort", 403)["code"] == "forbidden"


def test_a_rated_card_game_cannot_be_aborted(ana, ben):
    assert "dealt" in ana.do(ana.create("crazy-eights", ben, rated=True), "abort", 403)["detail"]


def test_nothing_is_pushed_before_the_commit(
    ana, chess, monkeypatch, django_capture_on_commit_callbacks
):
    sent = []
    monkeypatch.setattr(push, "send", sent.extend)
    with django_capture_on_commit_callbacks(execute=True):
        ana.act(chess, "e4")
        assert sent == []
    assert sent[0][1]["views"]["spectators"]["state"]["last_move"] == "e2e4"


@pytest.mark.parametrize("earlier", ["", "e4 e5 Nf3 Nc6 Bb5 a6"])
def test_a_move_costs_a_fixed_number_of_queries(
    ana, ben, chess, earlier, django_assert_num_queries
):
    play_moves(chess, [ana, ben], earlier)
    # The token; then begin, game, seats, the move, the game again, commit.
    with django_assert_num_queries(7):
        ana.act(chess, "h3")
    assert Game.objects.get().log.count() == len(earlier.split()) + 1
