"""Regions are made for everyone, yet each page shows its own reader's part."""

from playwright.sync_api import expect

from .hands import press


def test_my_own_table_is_not_offered_to_me_whether_pushed_or_loaded(server, visit):
    ana, ben = server.people(2)
    page = visit(ana)
    own = ana.post("games", 201, game="chess", seats=[ana.name, None])
    theirs = ben.post("games", 201, game="chess", seats=[ben.name, None])
    for _ in range(2):
        expect(page.locator(f"#tables a[href$='{theirs['id']}']")).to_be_visible()
        expect(page.locator(f"#mine a[href$='{own['id']}']")).to_be_visible()
        expect(page.locator(f"#tables a[href$='{own['id']}']")).to_have_count(0)
        expect(page.get_by_text("Nobody is waiting.")).to_be_hidden()
        page.reload()
    for host, table in ((ana, own), (ben, theirs)):
        host.do(table, "abort")


def test_a_row_that_stays_keeps_its_element_and_the_focus(server, visit):
    ana, ben, cai = server.people(3)
    first = ben.post("games", 201, game="chess", seats=[ben.name, None])
    page = visit(ana)
    join = page.locator(f"#tables [data-api*='{first['id']}'] button").element_handle()
    join.focus()
    second = cai.post("games", 201, game="chess", seats=[cai.name, None])
    expect(page.locator(f"#tables a[href$='{second['id']}']")).to_be_visible()
    assert join.evaluate("(button) => button === document.activeElement")
    for host, table in ((ben, first), (cai, second)):
        host.do(table, "abort")


def test_a_pushed_bot_is_challenged_in_the_readers_name(server, visit):
    (ana,), (bot,) = server.people(1), server.enrol("newcomer", bot=True)
    page = visit(ana)
    with bot.socket("me"):
        page.get_by_role("form", name="Challenge newcomer").get_by_text("Chess").click()
        page.wait_for_url("**/games/*")
    (invitation,) = bot.get("turns", invitations="true")["invitations"]
    assert {seat["name"] for seat in invitation["seats"]} == {ana.name, "newcomer"}


def test_joining_a_tournament_changes_my_buttons_and_everyones_list(server, visit):
    (ana, ben), (organiser,) = server.people(2), server.enrol("convener", organiser=True)
    terms = {"name": "Open", "game": "chess", "format": "swiss", "open": True}
    cup = organiser.post("tournaments", 201, **terms)["id"]
    mine, theirs = visit(ana, f"/tournaments/{cup}"), visit(ben, f"/tournaments/{cup}")
    press(mine, "Join")
    expect(mine.locator("#entry button")).to_have_text("Withdraw")
    expect(theirs.locator("#standings")).to_contain_text(ana.name)
    expect(theirs.locator("#entry button")).to_have_text("Join")
    expect(theirs.locator("#organising")).to_be_hidden()
    press(mine, "Withdraw")
    expect(theirs.locator("#standings")).not_to_contain_text(ana.name)
