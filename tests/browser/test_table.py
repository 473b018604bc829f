"""Clocks, reconnects, chat and the lobby."""

import re

from playwright.sync_api import expect

from tests.support.callers import play_moves

from .clock import Clock
from .hands import await_turn, piece_on, press, tap


def test_a_flag_falls_after_tenths_and_a_warning(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, clock={"initial": 3})
    page = visit(ana, game)
    expect(page.locator("#countdown")).to_contain_text("called off")
    play_moves(game, [ana, ben], "e4 e5")
    expect(page.locator("#announcer")).to_contain_text("running low")
    expect(page.locator("#subline")).to_contain_text(f"{ana.name} ran out of time")
    expect(page.locator("#near .clock")).to_have_text("0:00.0")
    expect(page.locator("#far .clock")).to_have_text("0:03.0")


def test_a_tab_that_slept_for_twenty_seconds_shows_twenty_less(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, clock={"initial": 3600})
    page = visit(ana, None)
    clock = Clock(page)
    page.goto(f"/games/{game['id']}")
    play_moves(game, [ana, ben], "e4 e5")
    expect(page.locator("#near .clock")).to_have_text(re.compile("59:5"))
    expect(page).to_have_title("(1) Chess · Parlour")
    clock.sleep_for(20_000)
    clock.run_for(100)
    assert re.fullmatch(r"59:[23]\d", page.locator("#near .clock").inner_text())


def test_after_a_dropped_socket_come_a_banner_and_then_the_whole_state(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben, clock={"initial": 600, "increment": 60})
    play_moves(game, [ana, ben], "e4 e5 Nf3")
    page, line = visit(ana, None), {"up": True, "sockets": []}

    def relay(socket):
        line["sockets"].append(socket)
        socket.connect_to_server() if line["up"] else socket.close()

    page.route_web_socket("**/ws/games/*", relay)
    page.goto(f"/games/{game['id']}")
    expect(page.locator("#move-list button")).to_have_count(3)
    page.keyboard.press("ArrowLeft")
    expect(piece_on(page, "g1")).to_be_visible()
    line["up"] = False
    line["sockets"][0].close()
    expect(page.locator("#offline")).to_be_visible()
    takeback = ana.do(game, "offers", type="takeback")["offers"][0]
    ben.do(game, f"offers/{takeback['id']}/accept")
    play_moves(game, [ana, ben], "d4 Nc6")
    expect(piece_on(page, "b8")).to_be_visible()
    line["up"] = True
    await_turn(page)
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#move-list button")).to_have_count(4)
    expect(page.locator("#far .clock")).to_have_text(re.compile(r"10:\d\d"))
    page.keyboard.press("ArrowLeft")
    expect(piece_on(page, "b8")).to_be_visible()
    expect(piece_on(page, "d4")).to_be_visible()


def test_chat_is_live_plain_text_and_spectators_are_apart(server, visit):
    ana, ben, cai = server.people(3)
    game = ana.create("chess", ben)
    player, spectator = visit(ana, game), visit(cai, game)
    spectator.get_by_label("Message").fill("psst")
    press(spectator, "Send")
    expect(spectator.locator(".chat-lines p")).to_have_text([f"{cai.name} psst"])
    ben.do(game, "chat", 201, text="<img src=x>")
    expect(player.locator(".chat-lines p")).to_have_text([f"{ben.name} <img src=x>"])


def test_the_home_page_is_live_and_the_title_counts_waiting_games(own_server, visit):
    # On the shared server, Ben would be paired with any table that another test left open.
    ana, ben = own_server.start().people(2)
    page = visit(ana)
    invitation = ben.post("games", 201, game="chess", seats=[ana.name, ben.name])
    expect(page).to_have_title("(1) Play · Parlour")
    press(page, "Decline")
    expect(page).to_have_title("Play · Parlour")
    assert ben.view(invitation)["status"] == "aborted"

    other = visit(ben)
    expect(page.locator("#online")).to_contain_text(ben.name)
    other.get_by_text("More ways to play").last.click()
    tap(other.get_by_role("button", name="Play whoever is free"))
    expect(other.locator("#headline")).to_have_text("Waiting for a player")
    page.locator("#tables .row", has_text=ben.name).get_by_role("button", name="Join").click()
    for each in (page, other):
        expect(each.locator("#hand .card")).to_have_count(5)


def test_sounds_and_notifications_follow_the_players_choice(server, visit):
    ana, ben = server.people(2)
    game = ana.create("chess", ben)
    ana.act(game, "e4")
    page = visit(ana, None)
    page.add_init_script(
        """window.heard = [];
        OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.push("note");
        window.Notification = class { constructor(text) { heard.push(text); } };
        Notification.requestPermission = async () => (Notification.permission = "granted");"""
    )
    page.goto(f"/games/{game['id']}")
    page.locator("#account-menu > summary").click()
    page.get_by_label("Sounds").check()
    page.get_by_label("Notify me").check()
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true }).title")
    ben.act(game, "e5")
    expect(page).to_have_title("(1) Chess · Parlour")
    await_turn(page)
    assert set(page.evaluate("heard")) == {"note", "It is your turn"}
