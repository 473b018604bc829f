"""Lost, late and reordered messages still end in the right page."""

import random

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves
from tests.support.server import wait_until

from .clock import Clock
from .hands import await_turn, click_move, piece_on, tap
from .line import Line, calls_of, line_to, set_hidden


def test_a_move_that_the_socket_swallows_is_posted_and_the_reply_is_heard(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    page = visit(ana, None)
    line, clock = Line(page), Clock(page)
    line.open(f"/games/{game['id']}")
    calls = calls_of(page)
    clock.pause()
    line.holds_sent = True
    click_move(page, "e2e4")
    line.await_held(1)
    assert calls == []
    # The held move is never answered, so `clock` would wait for ever.
    page.clock.run_for(2000)
    wait_until(lambda: page.wait_for_timeout(20) or line.connections == 2)
    assert calls[0] == "actions"
    page.clock.resume()
    ben.act(game, "e5")
    await_turn(page)
    expect(page.locator("#move-list button")).to_have_text(["e4", "e5"])


def test_a_draw_whose_answer_is_lost_is_made_once(server, visit):
    ana, ben = server.people(2)
    game = ana.create("crazy-eights", ben)
    line = line_to(visit, ana, game)
    line.holds_heard = True
    tap(line.page.locator("#take"))
    expect(line.page.locator("#hand .card")).to_have_count(6)
    assert [move["action"] for move in ana.moves(game)] == ["draw"]


def test_a_move_is_posted_while_the_socket_is_down(server, visit):
    ana, ben = server.people(2)
    line = line_to(visit, ana, ana.create("chess", ben))
    line.cut()
    expect(line.page.locator("#offline")).to_be_visible()
    click_move(line.page, "e2e4")
    expect(line.page.locator("#move-list button")).to_have_text(["e4"])


def test_a_move_gets_through_when_the_posts_are_lost_too(server, visit):
    ana, ben = server.people(2)
    line = line_to(visit, ana, ana.create("chess", ben))
    line.page.route("**/actions", lambda route: None)
    line.holds_sent = True
    click_move(line.page, "e2e4")
    line.await_held(1)
    line.holds_sent = False
    line.socket.close()
    expect(line.page.locator("#move-list button")).to_have_text(["e4"])


@pytest.mark.parametrize("seed", range(4))
def test_pushes_that_are_dropped_and_shuffled_end_in_the_right_moves_and_chat(server, visit, seed):
    rng, (ana, ben) = random.Random(seed), server.people(2)
    game = ana.create("chess", ben)
    line = line_to(visit, ana, game)
    line.holds_heard = True
    view, said = play_moves(game, [ana, ben], "e4 e5"), []
    for _ in range(12):
        mover, other = [ana, ben][view["turn"]], [ben, ana][view["turn"]]
        if (chance := rng.random()) < 0.25:
            said.append(ben.do(game, "chat", 201, text=f"line {len(said)}")["text"])
        else:
            view = mover.act(game, rng.choice(mover.view(game)["legal_actions"]))
        if chance > 0.75:
            offer = mover.do(game, "offers", type="takeback")["offers"][0]
            view = other.do(game, f"offers/{offer['id']}/accept")
    *pushes, last = line.await_held(ana.view(game)["version"] - game["version"])
    arriving = [push for push in pushes if rng.random() < 0.8] + [last]
    for push in sorted(arriving, key=lambda push: arriving.index(push) + 2 * rng.random()):
        line.socket.send(push)
    sans = [move["san"] for move in ana.moves(game)]
    expect(line.page.locator("#move-list button")).to_have_text(sans)
    expect(line.page.locator(".chat-lines bdi")).to_have_text(said)


def test_a_takeback_and_the_cards_that_an_ending_uncovers_need_no_fetch(server, visit):
    ana, ben, cai = server.people(3)
    chess, cards = ana.create("chess", ben), ana.create("crazy-eights", ben)
    board, table = line_to(visit, cai, chess).page, line_to(visit, cai, cards).page
    calls = [calls_of(board), calls_of(table)]
    play_moves(chess, [ana, ben], "e4 e5")
    offer = ben.do(chess, "offers", type="takeback")["offers"][0]
    ana.do(chess, f"offers/{offer['id']}/accept")
    ben.act(chess, "c5")
    expect(piece_on(board, "c5")).to_be_visible()
    expect(board.locator("#move-list button")).to_have_text(["e4", "c5"])

    ana.act(cards, "draw")
    expect(table.locator("#account li")).to_have_count(1)
    covered = table.locator("#account").inner_text()
    ana.do(cards, "resign")
    expect(table.locator("#account")).not_to_have_text(covered)
    uncovered = table.locator("#account").inner_text()
    assert calls == [[], []]
    table.reload()
    expect(table.locator("#account")).to_have_text(uncovered)


def test_a_home_page_catches_up_after_being_hidden_or_cut_off(server, visit):
    ana, ben, cai = server.people(3)
    page = visit(ana, None)
    line = Line(page, "**/ws/page*").open("/")
    set_hidden(page, True)
    first = ben.post("games", 201, game="chess", seats=[ben.name, None])
    set_hidden(page, False)
    expect(page.locator("#tables")).to_contain_text(ben.name)

    line.cut()
    expect(page.locator("#offline")).to_be_visible()
    ben.do(first, "abort")
    cai.post("games", 201, game="chess", seats=[cai.name, ana.name])
    line.up = True
    expect(page.locator("#mine")).to_contain_text(cai.name)
    expect(page.locator(f"#tables a[href$='{first['id']}']")).to_have_count(0)
    expect(page.locator("#offline")).to_be_hidden()


@pytest.mark.parametrize("changes", [[True], [True, False], [True, False, True]])
def test_a_tab_that_is_hidden_while_it_connects_reports_no_failure(server, visit, changes):
    ana, ben = server.people(2)
    page, sockets = visit(ana, None), []
    page.on("websocket", lambda socket: "/ws/page" in socket.url and sockets.append(socket))
    page.goto("/")
    first = ben.post("games", 201, game="chess", seats=[ben.name, ana.name])
    expect(page.locator("#mine")).to_contain_text(ben.name)
    set_hidden(page, True, False, *changes)
    wait_until(
        lambda: (
            page.wait_for_timeout(20)
            or [socket.is_closed() for socket in sockets] == [True, changes[-1]]
        )
    )
    ben.do(first, "abort")
    set_hidden(page, False)
    expect(page.locator("#mine")).not_to_contain_text(ben.name)


@pytest.mark.parametrize("where", ["home", "game"])
def test_a_page_from_before_an_upgrade_loads_again(server, visit, where):
    ana, ben = server.people(2)
    page = visit(ana, None)
    page.add_init_script(
        """const first = !sessionStorage.loads;
        sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
        if (first) window.WebSocket = class extends WebSocket {
            constructor(url) { super(url.replace("release=", "release=older")); }
        };"""
    )
    loads = []
    page.on("load", loads.append)
    page.goto("/" if where == "home" else f"/games/{ana.create('chess', ben)['id']}")
    wait_until(lambda: page.wait_for_timeout(20) or len(loads) == 2)
    expect(page.locator("#offline")).to_be_hidden()
