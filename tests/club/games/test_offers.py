from tests.support.callers import play_moves


def offer(player, game, type):
    return player.do(game, "offers", type=type)["offers"][-1]


def test_a_draw_offer_outlives_the_offerers_move_and_can_be_accepted(ana, ben, chess):
    made = offer(ana, chess, "draw")
    assert ana.act(chess, "e4")["offers"] == [made] == [{**made, "type": "draw", "seat": 0}]
    assert ana.do(chess, f"offers/{made['id']}/accept", 403)["code"] == "forbidden"
    result = ben.do(chess, f"offers/{made['id']}/accept")["result"]
    assert result == {"winners": [], "reason": "agreement"}


def test_moving_refuses_the_opponents_offer(ana, ben, chess):
    offer(ben, chess, "draw")
    assert ana.act(chess, "e4")["offers"] == []


def test_two_draw_offers_are_an_agreement(ana, ben, chess):
    assert offer(ana, chess, "draw") == offer(ana, chess, "draw")
    assert ben.do(chess, "offers", type="draw")["result"]["reason"] == "agreement"


def test_an_acceptance_names_its_offer(ana, ben, chess):
    ana.act(chess, "e4")
    takeback = offer(ana, chess, "takeback")
    ana.do(chess, f"offers/{takeback['id']}/decline")
    offer(ana, chess, "draw")
    refusal = ben.do(chess, f"offers/{takeback['id']}/accept", 409)
    assert (refusal["code"], refusal["game"]["status"]) == ("stale_version", "playing")


def test_a_declined_offer_cannot_be_repeated_until_the_next_move(ana, ben, chess):
    ben.do(chess, f"offers/{offer(ana, chess, 'draw')['id']}/decline")
    assert "asked already" in ana.do(chess, "offers", 403, type="draw")["detail"]
    ana.act(chess, "e4")
    assert offer(ana, chess, "draw")


def test_a_takeback_rewinds_to_the_askers_turn_and_the_log_keeps_everything(ana, ben, chess):
    before = play_moves(chess, [ana, ben], "e4 d5")
    play_moves(chess, [ana, ben], "exd5 Qxd5")
    view = ben.do(chess, f"offers/{offer(ana, chess, 'takeback')['id']}/accept")
    assert (view["state"], view["turn"], view["move_count"]) == (before["state"], 0, 2)
    ana.act(chess, "e5")
    assert [move["san"] for move in ana.moves(chess)] == ["e4", "d5", "e5"]
    assert [m["san"] for m in ana.get(f"games/{chess['id']}/moves", after=2)["results"]] == ["e5"]
    types = [entry["type"] for entry in ana.get(f"games/{chess['id']}/log")["results"]]
    assert types == ["move"] * 4 + ["offer", "takeback", "move"]


def test_a_computer_grants_a_takeback_at_once(ana):
    game = ana.create("chess", "computer:1")
    ana.act(game, "e4")
    assert ana.do(game, "offers", type="takeback")["state"] == game["state"]


def test_where_offers_make_no_sense_they_are_refused(ana, ben, chess, cards):
    rated = ana.create("chess", ben, rated=True)
    ana.act(rated, "e4")
    assert "casual" in ana.do(rated, "offers", 403, type="takeback")["detail"]
    assert "no move" in ana.do(chess, "offers", 403, type="takeback")["detail"]
    assert "no draws" in ana.do(cards, "offers", 403, type="draw")["detail"]
