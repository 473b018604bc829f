from playwright.sync_api import expect

from tests.support.callers import RemoteCaller

from .hands import press


def test_from_a_new_bot_to_a_game_against_it(server, visit):
    page = visit(*server.people(1), "/bots")
    page.get_by_label("New bot’s name").fill("clicky")
    press(page, "Create bot")
    bot = RemoteCaller(server, "clicky", page.locator("#token").inner_text(), None)
    bot.get("turns")
    page.goto("/")
    page.get_by_role("form", name="Challenge clicky").get_by_role("button", name="Chess").click()
    (invitation,) = bot.get("turns", wait=20, invitations="true")["invitations"]
    bot.do(invitation, "join")
    expect(page.locator("#far .tag")).to_have_text("bot")


def test_the_api_viewer_works_with_no_other_host(server, visit):
    (ana,) = server.people(1)
    page, hosts = visit(ana, None), set()
    page.on("request", lambda request: hosts.add(request.url.split("/")[2]))
    page.goto("/bots/api")
    page.get_by_placeholder("Filter by tag").fill("me")
    page.get_by_text("Who the caller is", exact=True).click()
    press(page, "Try it out")
    press(page, "Execute")
    expect(page.locator(".live-responses-table")).to_contain_text(ana.name)
    assert hosts == {f"127.0.0.1:{server.port}"}
