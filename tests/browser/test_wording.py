"""What the scripts say, in the pseudo-language."""

import pytest
from playwright.sync_api import expect

from tests.support.callers import play_moves
from tests.support.english import english_in
from tests.support.pseudo_language import CODE, pseudo
from tests.support.server import Server

from .hands import WORKER_MS, click_move, tap
from .test_cards import STACK

PGN = '[White "Белые"]\n[Black "Чёрные"]\n1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7# 1-0\n1. e5 *'


@pytest.fixture(scope="module")
def people(tmp_path_factory, pseudo_language):
    """Four accounts on a server that has both languages."""
    server = Server(tmp_path_factory.mktemp("two-languages"))
    server.program = pseudo_language.program
    yield server.start().enrol("Аня", "Боря", "Женя", "Юля")
    server.stop()
    assert "Traceback" not in server.output, server.output


class Reader:
    """A page in the pseudo-language, and the English that has been seen on it."""

    def __init__(self, page):
        self.page, self.english = page, set()

    def sees(self, selector, text="", timeout=None):
        """Wait for something to show, then read the whole page."""
        shown = self.page.locator(selector, has_text=text).first
        expect(shown).to_be_visible(timeout=timeout)
        self.english.update(english_in(self.page.locator("html").inner_html()))

    def clicks(self, selector):
        self.page.wait_for_load_state()
        tap(self.page.locator(selector).first)


@pytest.fixture
def read(visit):
    return lambda person, where: Reader(visit(person, where, locale=CODE, reduced_motion="reduce"))


def test_a_game_of_chess_has_no_english_left(people, read):
    ana, ben = people[:2]
    game = ana.create("chess", ben.name, clock={"initial": 3600})
    white, black = read(ana, game), read(ben, game)
    white.sees("[data-do=withdraw]")
    black.sees("[data-do=join]")
    black.clicks("[data-do=join]")
    white.sees("#countdown")
    click_move(white.page, "e2e4")
    black.sees("#move-list button", "e4")
    ben.act(game, "d5")
    white.sees("#move-list button", "d5")
    white.page.locator("#typed-move input").fill("Ke3")
    white.page.keyboard.press("Enter")
    white.sees("#toast", f"{pseudo('K')}e3")

    play_moves(game, [ana, ben], "exd5 e5 dxe6 Bb4 exf7 Kxf7 Nf3 Nf6 Be2 Re8 O-O")
    black.sees("#move-list button", "O-O")
    for kind in ("draw", "takeback"):
        white.clicks(f"[data-do={kind}]")
        white.sees(".offer")
        black.sees(".offer")
        black.clicks(".offer button:not(.primary)")
        expect(white.page.locator(".offer")).to_have_count(0)
    ben.do(game, "chat", 201, text="Привет")
    white.sees(".chat-lines", "Привет")
    white.clicks("[data-step=back]")
    white.sees("#subline")

    ben.do(game, "resign")
    white.sees("[data-do=rematch]")
    white.clicks("[data-do=rematch]")
    black.sees(".offer")
    white.sees("[data-do=withdraw]")
    assert sorted(white.english | black.english) == []


def test_a_hint_against_the_computer_has_no_english_left(people, read):
    ana = people[0]
    reader = read(ana, ana.create("chess", "computer:1"))
    reader.clicks("[data-do=hint]")
    reader.sees("[data-suggested]")
    assert sorted(reader.english) == []


def test_a_card_game_has_no_english_left(people, read):
    ana, ben, cai, _ = people
    game = ana.create("crazy-eights", ben, None, options={"specials": True, "target_score": 1})
    player, watcher = read(ana, game), read(cai, game)
    player.sees("#invitation-link")
    watcher.sees("[data-do=join]")

    game = ana.create("crazy-eights", ben, options={"specials": True, "target_score": 1})
    ana.server.shell(STACK.format(id=game["id"], piles=["2H QH 8C 5S", "KD 9S", "3H"]))
    for reader in (player, watcher):
        reader.page.goto(f"/games/{game['id']}")
        reader.sees("#discard-pile .card")
    for position, (person, action) in enumerate(
        [(ana, "2H"), (ben, "draw"), (ana, "QH"), (ana, "8C:S"), (ben, "9S"), (ana, "5S")], 1
    ):
        person.act(game, action)
        for reader in (player, watcher):
            reader.sees(f"#account [data-position='{position}']")
    player.sees("[data-do=rematch]")
    watcher.sees("[data-do=leave]")
    assert sorted(player.english | watcher.english) == []


def test_cards_against_the_computer_have_no_english_left(people, read):
    ana = people[0]
    game = ana.create("crazy-eights", "computer:1", options={"step_computer": True})
    ana.server.shell(STACK.format(id=game["id"], piles=["8C 5S 6S", "KD 9S", "3H"]))
    reader = read(ana, game)
    reader.sees("#hand [data-fits=true]")
    for _ in range(2):
        reader.page.locator("#hand [data-card='8C']").click(position={"x": 12, "y": 20})
    reader.sees("#suit-chooser")
    reader.clicks("#suit-chooser [value=S]")
    reader.sees("#step")
    reader.clicks("#step")
    reader.sees("#account [data-position='2']")
    reader.clicks("[data-do=hint]")
    reader.sees("#table-talk", pseudo("Hint:"))
    assert sorted(reader.english) == []


def test_an_import_and_its_review_have_no_english_left(people, read):
    reader = read(people[2], "/chess/import")
    reader.page.locator("#import textarea").fill(PGN)
    reader.clicks("#import button")
    reader.sees("#faults li", timeout=WORKER_MS)
    reader.clicks("#games a")
    reader.sees("#review-start")
    reader.clicks("#review-start")
    reader.sees("#try-again button:visible", timeout=WORKER_MS)
    reader.clicks("#move-tree [data-glyph='4']")
    reader.sees("#better-line")
    reader.clicks("#engine-on")
    reader.clicks("#explorer summary")
    reader.sees("#engine-lines b", timeout=WORKER_MS)
    reader.sees("#explorer-status")
    reader.clicks("#try-again button:visible >> nth=-1")
    reader.sees("#trying-words")
    for button in ("#trying-show", "#trying-next"):
        reader.clicks(button)
        reader.sees("#trying-words")
    reader.page.goto("/chess/editor")
    reader.sees("#position-verdict")
    # The engine that judged the game goes by its own name.
    assert sorted(text for text in reader.english if "Stockfish" not in text) == []


def test_a_study_and_its_lesson_have_no_english_left(people, read):
    (teacher,), pupil = people[0].server.enrol("Учитель", organiser=True), people[3]
    made = teacher.post("classes", 201, name="Класс")["id"]
    teacher.post(f"classes/{made}/pupils", pupils=[pupil.name, people[1].name])
    nodes = [{"shapes": ["Ge2e4", "Rd4"]}, {"parent": 0, "uci": "e2e4", "glyphs": [1, 14]}]
    chapter = {"name": "Глава", "hides_moves": True, "nodes": nodes}
    study = teacher.post("chess/studies", 201, name="Вилки", chapter=chapter)["id"]
    front = read(teacher, f"/chess/studies/{study}")
    front.sees("#saving-words")
    click_move(front.page, "e2e4")
    front.sees("#guess[data-verdict]")
    teacher.post(f"chess/lessons/{made}/start", study=study)
    front.page.goto(f"/chess/lessons/{made}")
    back = read(pupil, f"/chess/lessons/{made}")
    front.clicks("#ask")
    back.sees("#task")
    click_move(back.page, "e2e4")
    front.sees("#tally .names")
    front.clicks("#reveal")
    back.sees("#tally b")
    assert sorted(front.english | back.english) == []


def test_two_watchers_read_one_ending_in_two_languages(people, visit):
    ana, ben, cai, dev = people
    game = ana.create("chess", ben)
    pages = english, other = visit(cai, game, locale="en"), visit(dev, game, locale=CODE)
    play_moves(game, [ana, ben], "e4 e5")
    # Both are listening now, so the ending reaches them as a push.
    for page in pages:
        expect(page.locator("#move-list button")).to_have_count(2)
    ben.do(game, "resign")
    ending = f"{ana.name} won: {ben.name} resigned."
    expect(english.locator("#subline")).to_have_text(ending)
    expect(other.locator("#subline")).to_have_text(pseudo(ending))
