"""Accessibility, narrow screens and weight, on every page in each of its main states."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe

from tests.support.callers import play_moves
from tests.support.homework import give, give_own_puzzle

from .conftest import LAPTOP, PHONE

# Loading the sheets that the admin imports, it would break the content policy itself.
AXE = {"resultTypes": ["violations"], "preload": False}
NARROW = {**PHONE, "viewport": {"width": 360, "height": 740}}


@pytest.fixture(scope="module")
def club(server):
    """Someone, with a long name, and the paths of all that they can see."""
    (me,), (ben,) = server.enrol("Maximiliana.Featherstonehaugh1", organiser=True), server.people(1)
    chess = me.create("chess", ben, clock={"initial": 3600})
    play_moves(chess, [me, ben], "e4 d5 exd5 Qxd5")
    ben.do(chess, "offers", type="draw")
    ben.do(chess, "chat", 201, text="w" * 200)
    options = {"target_score": 100, "specials": True}
    six = me.create("crazy-eights", ben, *["computer:1"] * 4, options=options, clock={"days": 1})
    over = me.create("crazy-eights", ben, rated=True)
    ben.do(over, "resign")
    waiting = me.post("games", 201, game="crazy-eights", seats=[me.name, None])
    invited = ben.post("games", 201, game="chess", seats=[me.name, ben.name])
    games = [f"/games/{game['id']}" for game in (chess, six, over, waiting, invited)]
    owner = f"User.objects.named({me.name!r})"
    server.shell(f"User.objects.create(username='own', kind='bot', owner={owner})")
    plain = ["/", "/history", "/help", "/password", "/bots", "/new/chess", "/new/crazy-eights"]
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "clock": {"days": 1}}
    cup = me.post("tournaments", 201, players=[me.name, ben.name, "computer:1"], **terms)["id"]
    me.post(f"tournaments/{cup}/start")
    guests = [f"guest:{name} Featherstonehaugh-Abdullah" for name in ("Odo", "Ida", "Tamsin")]
    terms |= {"boards": "mixed", "players": [me.name, ben.name, *guests], "rounds": 2}
    waiting, drafted, begun, won = (me.post("tournaments", 201, **terms)["id"] for _ in range(4))
    for each in (drafted, begun, won):
        me.post(f"tournaments/{each}/start", draft=each == drafted)
    for board in me.get(f"tournaments/{won}/pairings")["results"][:2]:
        me.post(f"tournaments/{won}/pairings/{board['id']}/result", result="first")
    me.post(f"tournaments/{won}/finish")
    plain += [
        *(f"/tournaments/{each}" for each in (f"{waiting}/edit", drafted, begun, won)),
        *(f"/tournaments/{each}/projector" for each in (begun, won)),
        *(f"/tournaments/{begun}/print/{sheet}" for sheet in ("pairings", "slips", "standings")),
        f"/tournaments/{won}/print/certificates",
        "/chess/import",
        "/ratings",
        f"/players/{me.name}",
        "/tournaments",
        "/tournaments/new",
        f"/tournaments/{cup}",
        "/admin/desk/join",
    ]
    own = f"classes/{me.post('classes', 201, name='W' * 60)['id']}"
    (cai,) = server.people(1)
    me.post(f"{own}/pupils", pupils=[ben.name, cai.name])
    me.post(f"{own}/switches", off=["chat"])
    server.shell(f"User.objects.filter(username={cai.name!r}).update(full_name='Bénédict ' * 11)")
    plain += ["/classes", f"/games/{chess['id']}/ruling", f"/games/{six['id']}/ruling"]
    plain += [f"/{own}{page}" for page in ("", "/manage", "/wall", "/pair/chess", "/archive")]
    nodes = [{"comment": "w" * 300}, *({"parent": 0, "uci": f"{f}2{f}4"} for f in "abcdefgh")]
    chapter = {"name": "W" * 100, "nodes": nodes}
    study = me.post("chess/studies", 201, name="W" * 100, chapter=chapter)["id"]
    lesson = own.replace("classes", "chess/lessons")
    me.post(f"{lesson}/start", study=study)
    me.post(f"{lesson}/ask")
    cai.post(f"{lesson}/answer", question=1, move="e4")
    mated = play_moves(me.create("chess", ben), [me, ben], "f3 e5 g4 Qh4")
    plain += ["/chess/analysis", "/chess/editor", "/chess/studies", f"/chess/studies/{study}"]
    plain += [f"/{lesson}", f"/{lesson}/projector", f"/games/{mated['id']}/analysis"]
    puzzle, puzzle_set, homework = give_own_puzzle(me, own.removeprefix("classes/"), "W" * 100)
    cai.post(f"chess/puzzles/{puzzle}/attempts", moves=["Kf1"])
    forks = me.post("chess/sets", 201, theme="fork", size=20)["id"]
    plain += [f"/chess/puzzles{page}" for page in ("", "/all", "/all?source=own", "/progress")]
    plain += [f"/chess/puzzles/{page}" for page in (puzzle, f"{puzzle}/edit", "daily")]
    plain += [f"/chess/sets{page}" for page in ("", f"/{puzzle_set}", f"/{forks}")]
    plain += [f"/chess/sets/{puzzle_set}/{sheet}" for sheet in ("worksheet", "key")]
    plain += [f"/chess/homework/{give(me, forks, own.removeprefix('classes/'))}"]
    plain += [f"/chess/homework/{homework}/tried", f"/chess/{own}/progress"]
    plain += ["/chess/first-steps", "/chess/first-steps/en-passant-1"]
    dealt = me.create("crazy-eights", ben)
    for _ in range(15):
        me.act(dealt, "draw")
    ben.do(dealt, "resign")
    plain += ["/settings", f"/games/{over['id']}/deal", f"/games/{dealt['id']}/second-opinion"]
    desk = ["", "accounts/user/", "accounts/user/1/change/", "accounts/club/1/change/"]
    desk += ["games/game/", f"games/game/{chess['id']}/change/", "admin/logentry/"]
    return me, games, [*plain, *(f"/admin/{page}" for page in desk)]


# Text that runs out of its own box, unless that is meant to scroll or to end in dots.
BOXES = ".button, .badge, .segments > *, .masthead, .panel, h1, h2, th, td"
OVERRUNS = """(boxes) => [...document.querySelectorAll(boxes)]
    .filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1)
    .filter((each) => getComputedStyle(each).overflowX === "visible")
    .map((each) => each.textContent.trim().slice(0, 40))"""


def strangers_pages(games):
    return ["/login", "/signup", "/slip/", games[3]]


def overruns(page):
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return [
        (page.url, what)
        for what in page.evaluate(OVERRUNS, BOXES) + ["scrolls sideways"] * too_wide
    ]


def faults(page):
    page.wait_for_load_state("networkidle")
    found = [
        (page.url, violation["id"], [node["html"][:120] for node in violation["nodes"][:3]])
        for violation in Axe().run(page, options=AXE).response["violations"]
        if violation["impact"] in ("serious", "critical")
    ]
    return found + overruns(page)


@pytest.mark.parametrize(
    ("device", "scheme"),
    [(NARROW, "light"), (LAPTOP, "dark")],
    ids=["phone", "laptop"],
)
def test_no_page_has_a_serious_fault_or_scrolls_sideways(club, visit, device, scheme):
    me, games, others = club
    found = []
    for person, paths in ((me, games + others), (None, strangers_pages(games))):
        page = visit(person, None, device, color_scheme=scheme)
        for path in paths:
            page.goto(path)
            found += faults(page)
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize("language", ["de", "es"])
def test_long_words_break_no_page_on_a_small_phone(club, visit, language):
    me, games, others = club
    found = []
    for person, paths in ((me, games + others), (None, strangers_pages(games))):
        page = visit(person, None, NARROW, locale=language)
        for path in paths:
            page.goto(path)
            page.evaluate(
                "for (const e of document.querySelectorAll('main details')) e.open = true"
            )
            found += overruns(page)
    assert not found, "\n".join(map(str, found))


@pytest.mark.parametrize("language", ["en", "de"])
def test_a_game_page_is_under_150_kb_as_sent(club, visit, language):
    me, games, _ = club
    for path in games[:2]:
        page = visit(me, path, locale=language)
        page.wait_for_load_state("networkidle")
        sizes = page.evaluate("performance.getEntries().map((e) => e.transferSize ?? 0)")
        assert 30_000 < sum(sizes) < 150_000


def test_the_analysis_boards_files_load_only_on_its_own_pages(club, visit):
    me, games, _ = club
    for path in ("/", "/history", "/new/chess", games[0]):
        page = visit(me, path)
        page.wait_for_load_state("networkidle")
        loaded = " ".join(page.evaluate("performance.getEntries().map((e) => e.name)"))
        assert "/static/" in loaded
        assert not re.search(
            r"/js/(analysis|editor|review|studies|lessons|puzzles)/|analysis.css", loaded
        )
