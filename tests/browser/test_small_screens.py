"""The desk and a tournament's tables, measured on small phones."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves

from .screens import on_each_phone

pytestmark = [pytest.mark.slow, on_each_phone]

NAMES = ["Wilhelmina.Featherstonehaugh12", *(f"mohammed.abdullah{n}" for n in range(11))]

# Tournaments that are over, with results as wide as a long contest's.
PLAYED = """
import json
from club.tournaments.services import planning

users = [User.objects.named(name) for name in {names!r}]
User.objects.filter(pk=users[0].pk).update(kind="bot")
teacher, ids = User.objects.named({teacher!r}), {{}}
for format, rounds, legs in (("swiss", 9, 1), ("round-robin", 11, 2), ("swiss", 3, 120)):
    cup = planning.create(teacher, "chess", {names!r}, name="Cup", format=format)
    first, *others = cup.entrants.all()
    for number in range(1, rounds + 1):
        ring = [first, *others[number - 1:], *others[:number - 1]]
        Pairing.objects.bulk_create(
            Pairing(
                tournament=cup, round=number, leg=leg, first=ring[n], second=ring[-1 - n],
                result=["first", "second", "drawn"][(n * number + leg) % 3],
            )
            for n in range(6) for leg in range(legs)
        )
    Tournament.objects.filter(pk=cup.pk).update(status="finished", round=rounds, rounds=rounds)
    ids["contest" if legs > 2 else format] = cup.pk
print(json.dumps(ids))
"""

# The figures that are broken over two lines, run out of their cell, or are out of sight.
CUT = """(table, scrolling) => {
  const frame = table.closest(".scrolls") ?? table.closest(".panel");
  const cut = [];
  for (const cell of table.querySelectorAll("tr > :not(:first-child)")) {
    if (scrolling) cell.scrollIntoView({ block: "nearest", inline: "end" });
    const [box, seen] = [cell, frame].map((each) => each.getBoundingClientRect());
    const name = cell.parentElement.firstElementChild.getBoundingClientRect();
    const left = Math.max(box.left, scrolling ? name.right : seen.left);
    const right = Math.min(box.right, seen.right, innerWidth);
    const texts = document.createTreeWalker(cell, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const word of texts.currentNode.data.matchAll(/\\S+/g)) {
        const range = new Range();
        range.setStart(texts.currentNode, word.index);
        range.setEnd(texts.currentNode, word.index + word[0].length);
        const [first, ...more] = range.getClientRects();
        if (more.length || first.left < left - 1 || first.right > right + 1) cut.push(word[0]);
      }
    }
  }
  return cut;
}"""


@pytest.fixture(scope="module")
def teacher(server):
    return server.enrol("small.teacher", organiser=True)[0]


@pytest.fixture(scope="module")
def cups(server, teacher):
    server.enrol(*NAMES)
    return json.loads(server.shell(PLAYED.format(names=NAMES, teacher=teacher.name)))


@pytest.fixture(scope="module")
def rated(server):
    (winner,), (loser,) = server.enrol("Maximiliana.Wolfeschlegelstein"), server.people(1)
    loser.do(
        play_moves(winner.create("chess", loser, rated=True), [winner, loser], "e4 e5"), "resign"
    )
    return winner


def page_width(page):
    return page.evaluate("document.documentElement.scrollWidth")


def test_every_list_is_one_tap_from_any_page_of_the_desk(server, teacher, visit, phone):
    (long,) = server.enrol(f"Aleksandra.Wojciechowska{phone['viewport']['width']}")
    long.create("crazy-eights", "computer:1", clock={"initial": 600, "increment": 10})
    page = visit(teacher, "/admin/", phone)
    for name, heading in [
        ("People", "People"),
        ("Tokens", "token"),
        ("Games", "game"),
        ("Log", "log entry"),
        ("Desk", "Organiser’s desk"),
    ]:
        link = page.locator(".desk-menu").get_by_role("link", name=name)
        expect(link).to_be_in_viewport(ratio=1)
        assert link.bounding_box()["height"] >= 44
        link.tap()
        expect(page.locator("#content h1")).to_contain_text(heading)
        page.wait_for_load_state()
        assert page_width(page) == phone["viewport"]["width"]


def test_a_list_of_the_desk_has_most_of_the_width(teacher, visit, phone):
    page = visit(teacher, "/admin/accounts/user/", phone)
    assert page.locator("#changelist-form").bounding_box()["width"] > phone["viewport"]["width"] / 2


def test_standings_show_every_figure_whole_without_scrolling(teacher, cups, visit, phone):
    page = visit(teacher, None, phone)
    for cup in cups.values():
        page.goto(f"/tournaments/{cup}")
        expect(page.locator(".standings tbody tr")).to_have_count(len(NAMES))
        assert page.locator(".standings").evaluate(CUT, False) == []
        assert page_width(page) == phone["viewport"]["width"]


def test_a_swiss_shows_every_round_without_scrolling(teacher, cups, visit, phone):
    page = visit(teacher, f"/tournaments/{cups['swiss']}", phone)
    expect(page.locator(".cross .against")).to_have_count(9 * len(NAMES))
    assert page.locator(".cross").evaluate(CUT, False) == []


def test_a_round_robins_grid_scrolls_each_figure_clear_of_its_name(teacher, cups, visit, phone):
    page = visit(teacher, f"/tournaments/{cups['round-robin']}", phone)
    assert page.locator(".cross").evaluate(CUT, True) == []
    expect(page.locator(".cross .entrant").last).to_be_in_viewport(ratio=0.9)


def test_a_leaderboard_breaks_a_long_name_and_not_its_figures(teacher, rated, visit, phone):
    board = visit(teacher, "/ratings", phone).locator(".figures", has_text=rated.name)
    assert board.evaluate(CUT, False) == []
