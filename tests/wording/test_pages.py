"""Every page, in the pseudo-language. A new route is covered without being listed."""

import re
from contextlib import suppress
from itertools import product
from types import SimpleNamespace

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.utils import timezone, translation

from club.accounts import services
from club.accounts.models import Club, Token, User
from club.base.refusals import NotFound
from club.desk import checking
from club.games.models import Game
from club.jobs.models import Job
from club.live.feeds.feed import FEEDS, Viewer
from club.tournaments.models import Tournament
from tests.support.callers import PASSWORD, play_moves
from tests.support.english import english_in
from tests.support.homework import give, give_own_puzzle
from tests.support.jobs import run_jobs
from tests.support.pseudo_language import CODE, pseudo
from tests.support.routes import routes

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
NOT_PAGES = re.compile(r"/\^?api/.*|/game/export/.*|.*\.(svg|ico|js|csv)\$?")
# Its regular expressions, its short cuts, and a page of which it leaves a part in English.
DJANGOS_OWN = re.compile(r"/admin/(.*\(.*|r/.*|accounts/user/<id>/password/)")
PGN = '[White "Белые"]\n[Black "Чёрные"]\n[Event "Турнир"]\n1. e4 e5 1-0\n'
HOUSE_RULES = {"hand_size": 7, "draw_limit": 1, "specials": True, "target_score": 100}


@pytest.fixture
def people(account):
    host, guest = account("Аня", organiser=True), account("Боря")
    bot = account("Робот", bot=True)
    User.objects.filter(pk=bot.user.pk).update(owner=host.user)
    User.objects.update(seen_at=timezone.now())
    return SimpleNamespace(host=host, guest=guest, bot=bot, absent=account("Женя"))


@pytest.fixture
def games(people):
    host, guest = people.host, people.guest
    playing = host.create("chess", guest, clock={"initial": 3600, "increment": 2})
    play_moves(playing, [host, guest], "e4 e5 Nf3")
    offer = host.do(playing, "offers", type="takeback")["offers"][0]
    guest.do(playing, f"offers/{offer['id']}/accept")
    guest.do(playing, "chat", 201, text="Привет")
    mated = host.create("chess", guest, rated=True, clock={"days": 2})
    play_moves(mated, [host, guest], "f3 e5 g4 Qh4")
    cards = host.create("crazy-eights", guest, "computer:1", options=HOUSE_RULES)
    host.act(cards, "draw")
    resigned = host.create("crazy-eights", guest, rated=True)
    guest.do(resigned, "resign")
    declined = host.create("chess", guest.name, options={"rules": "classroom"})
    guest.do(declined, "decline", reason="Некогда")
    guest.create("chess", host.name)
    guest.do(host.create("crazy-eights", guest.name, None), "decline", reason="Некогда")
    guest.create("crazy-eights", None, None)
    host.client.post("/api/v1/chess/imports", PGN, "application/x-chess-pgn")
    return list(Game.objects.values_list("pk", flat=True))


@pytest.fixture
def tournaments(people):
    host, names = people.host, [people.host.name, people.guest.name, people.bot.name, "computer:1"]

    def create(format, *calls, **terms):
        terms = {"name": "Кубок", "game": "chess", "players": names, **terms}
        cup = host.post("tournaments", 201, format=format, **terms)["id"]
        for call in calls:
            host.post(f"tournaments/{cup}/{call}")
        return cup

    stuck = create("swiss", "start")
    Tournament.objects.filter(pk=stuck).update(stuck=True)
    left = create("swiss", "start", rated=True)
    people.guest.post(f"tournaments/{left}/withdraw")
    wood = {"boards": "mixed", "players": [*names[:2], "guest:Одо", "guest:Ида", "guest:Яна"]}
    drafted, in_play, over = (create("swiss", rounds=2, **wood) for _ in range(3))
    host.post(f"tournaments/{drafted}/start", draft=True)
    host.post(f"tournaments/{in_play}/sit-out", players=["guest:Яна"], mark="half-bye")
    for cup in (in_play, over):
        host.post(f"tournaments/{cup}/start")
        board = host.get(f"tournaments/{cup}/pairings")["results"][0]["id"]
        host.post(f"tournaments/{cup}/pairings/{board}/result", result="first")
    host.post(f"tournaments/{over}/finish")
    arena = create("arena", "start")
    people.guest.post(f"tournaments/{arena}/pause")
    return [
        stuck,
        left,
        *(drafted, in_play, over, arena),
        create("swiss", open=True, one_bot_per_owner=True, players=[]),
        create("swiss", open=True, players=[people.guest.name]),
        create("round-robin", "start", game="crazy-eights", options=HOUSE_RULES),
        create("round-robin", "start", "finish"),
    ]


@pytest.fixture
def checks(reading, people, games):
    """A verification and a rebuild that went well, one that found a fault, and one under way."""
    host, (first, *others) = people.host.user, Game.objects.all()
    Game.objects.filter(pk=first.pk).update(snapshot={})
    with translation.override(CODE):
        checking.start_verifying(host, Game.objects.all())
        checking.start_verifying(host, Game.objects.exclude(pk=first.pk))
        checking.start_rebuilding(host, others[0])
        run_jobs()
        checking.start_verifying(host, Game.objects.all())
    return list(Job.objects.filter(kind__in=["verify", "rebuild"]).values_list("key", flat=True))


@pytest.fixture
def classes(people, games, school_class):
    """One in mid-lesson, one that is empty, and one that is archived."""
    host, pupils = people.host, [people.guest, people.absent]
    busy, old = school_class("Класс", host, pupils), school_class("Выпуск", host, pupils)
    User.objects.filter(pk=people.guest.user.pk).update(full_name="Борис Петров")
    Game.objects.filter(status="playing").update(school_class=busy)
    host.post(f"classes/{busy.id}/switches", off=["chat", "crazy-eights"])
    host.post(f"classes/{busy.id}/pause", paused=True)
    host.post(f"classes/{old.id}/archive")
    return [busy.id, school_class("Новый").id, old.id]


@pytest.fixture
def study(people, classes):
    """It hides its first chapter's moves, and the first class is being shown it."""
    host, chapter = people.host, {"name": "Конь", "hides_moves": True}
    made = host.post("chess/studies", 201, name="Вилки", chapter=chapter)["id"]
    host.post(f"chess/studies/{made}/chapters", 201, name="Пешка")
    host.post(f"chess/studies/{made}/edit", version=1, club=True)
    host.post(f"chess/lessons/{classes[0]}/start", study=made)
    return made


@pytest.fixture
def homework(people, classes):
    """A pupil has tried a teacher's puzzle, and has yet to make a mistake in a game."""
    puzzle, puzzle_set, given = give_own_puzzle(people.host, classes[0], "Мат")
    people.guest.post(f"chess/puzzles/{puzzle}/attempts", moves=["Kf1"])
    mistakes = people.host.post("chess/sets", 201, name="Ошибки", own_mistakes=True)["id"]
    daily = people.host.get("chess/puzzles/daily")["id"]
    return {
        "puzzle_id": [puzzle, daily],
        "set_id": [puzzle_set, mistakes],
        "homework_id": [given, give(people.host, mistakes, classes[0])],
        "step_id": ["rook-1", "en-passant-2"],
    }


def addresses(route, values):
    """The route with each of the values of its parameters."""
    if model := re.match(r"/admin/(?!desk)(\w+)/(\w+)/<", route):
        rows = list(apps.get_model(*model.groups()).objects.values_list("pk", flat=True))
        # Only a row's own page differs from row to row. A game's proxies share theirs.
        rows = rows if route.endswith("/change/") and "hosted" not in route else rows[:1]
        values = {**values, "object_id": rows}
    names = PARAMETER.findall(route)
    for chosen in product(*(values[name] for name in names)):
        filled = dict(zip(names, chosen, strict=True))
        yield PARAMETER.sub(lambda match, filled=filled: str(filled[match[1]]), route)


def ids():
    known = [each.pk for each in (*Game.objects.all(), *Tournament.objects.all())]
    return [*known, *map(str, Token.objects.all())]


def english_of(answers):
    """Each piece of English, with the first address at which it was found."""
    known, found = ids(), {}
    for answer in answers:
        if answer.get("Content-Type", "").startswith("text/html"):
            for text in english_in(answer.text, known):
                found.setdefault(text, answer.wsgi_request.path)
    return [f"{address}: {text}" for text, address in found.items()]


def test_no_route_has_english_left(
    reading, people, games, tournaments, checks, classes, study, homework
):
    values = {
        **homework,
        "study_id": [study],
        "class_id": classes,
        "game_id": games,
        "tournament_id": tournaments,
        "name": [people.host.name, people.bot.name, people.absent.name],
        "kind": ["chess", "crazy-eights"],
        "code": ["used"],
        "ply": [1],
        "starter": ["bot.py"],
        "key": checks,
    }
    pages = [r for r in routes() if not NOT_PAGES.fullmatch(r) and not DJANGOS_OWN.fullmatch(r)]
    paths = [path for route in pages for path in addresses(route, values)]
    paths += [f"/admin/{app}/" for app in ("accounts", "admin", "cardgame", "chessgame", "games")]
    browser = reading(people.host)
    answers = [browser.get(path) for path in paths]
    assert sum(answer.status_code == 200 for answer in answers) > 80
    assert english_of(answers) == []


def test_a_feed_that_was_read_in_english_is_shown_in_each_readers_language(
    reading, people, games, tournaments, classes, study, homework
):
    users, known = [people.host.user, people.guest.user], ids()
    keys = ["", *(str(user.pk) for user in users), *tournaments, *classes, *homework["homework_id"]]
    shown, found = set(), set()
    for kind, user, key in product(FEEDS.values(), users, keys):
        if kind.admits(user, key):
            with suppress(NotFound), translation.override("en"):
                feed = kind(key)
                with translation.override(CODE):
                    html = "".join(each.html_for(0) for each in feed.regions(Viewer(user)))
                shown.add(kind.name)
                found |= {f"{kind.name}: {text}" for text in english_in(html, known)}
    assert shown == FEEDS.keys()
    assert found == set()


def test_other_readers_and_searches_have_no_english_left(reading, people, games, tournaments):
    guest = people.guest.name
    paths = [
        "/",
        "/admin/",
        "/bots",
        "/nowhere",
        "/tournaments/new",
        "/history?imported=true",
        f"/history?player={guest}",
        f"/history?player={guest}&imported=true",
        f"/history?player={guest}&before={games[0]}",
        f"/players/{guest}",
        f"/games/{games[0]}",
        *(f"/tournaments/{cup}?player={guest}" for cup in tournaments),
    ]
    browsers = [reading(people.guest), reading(people.absent)]
    assert english_of(each.get(path, follow=True) for each in browsers for path in paths) == []


def test_a_pupils_puzzles_have_no_english_left(reading, people, homework):
    paths = ["/", "/chess/puzzles", "/chess/puzzles/progress", "/chess/puzzles/all?source=club"]
    paths += [f"/chess/homework/{each}" for each in homework["homework_id"]]
    paths += [f"/chess/puzzles/next?homework={homework['homework_id'][0]}"]
    answers = [reading(people.guest).get(path, follow=True) for path in paths]
    answers.append(reading(people.host).get("/chess/puzzles/all?source=own"))
    assert english_of(answers) == []


def test_an_empty_club_has_no_english_left(reading, account):
    browser = reading(account("Аня", organiser=True))
    paths = ["/", "/history", "/ratings", "/tournaments", "/admin/", "/admin/games/game/"]
    assert english_of(map(browser.get, paths)) == []


@pytest.mark.parametrize("sign_up", Club.SignUp.values)
def test_the_ways_in_have_no_english_left(reading, account, sign_up):
    stranger = reading(None)
    Club.objects.filter(pk=Club.get().pk).update(sign_up=sign_up)
    setup = f"/setup/{services.issue_organiser_code()}"
    answers = [stranger.get(path) for path in ("/login", "/signup", "/help", setup)]
    answers.append(reading(account("Аня", organiser=True)).get("/admin/desk/join"))
    for name, password in (("Аня", "1"), ("? ?", "1"), ("Боря", PASSWORD)):
        form = {"username": name, "password1": password, "password2": password, "code": "?"}
        answers.append(stranger.post("/signup", form))
    assert english_of(answers) == []


def test_a_lock_out_has_no_english_left(reading):
    stranger = reading(None)
    answers = [stranger.post("/login", {"username": "Аня", "password": "?"}) for _ in range(6)]
    assert answers[-1].status_code == 429
    assert english_of(answers) == []


def test_the_bots_page_answers_its_forms_with_no_english_left(reading, people):
    browser = reading(people.host)
    forms = [
        {"do": "bot", "name": "Машина"},
        {"do": "bot", "name": "Машина"},
        {"do": "bot"},
        {"do": "token", "name": "Никто"},
        {"do": "challengers", "name": "Машина"},
        {"do": "revoke", "name": "?"},
    ]
    assert english_of([browser.post("/bots", form, follow=True) for form in forms]) == []


def test_enrolling_has_no_english_left(reading, people):
    browser = reading(people.host)
    forms = [
        {"text": "Галя"},
        {"text": "Галя", "confirm": ""},
        {"text": "Юля\nИлья\nИлья"},
        {"text": "Галя,Дима"},
        {"text": ""},
        {"file": SimpleUploadedFile("class.csv", b"?\n")},
    ]
    assert english_of([browser.post("/admin/desk/enrol", form) for form in forms]) == []


def test_a_lesson_and_its_forms_have_no_english_left(reading, people, games, classes, study):
    teacher, pupil, chosen = reading(people.host), reading(people.guest), [people.guest.name]
    answers = [pupil.get(path) for path in ("/", "/new/crazy-eights", "/classes")]
    answers += [pupil.get(f"/chess/{path}") for path in ("studies", f"lessons/{classes[0]}")]
    answers += [pupil.get(f"/games/{game}") for game in games]
    forms = [
        ("passwords", {"pupils": [*chosen, people.host.name]}),
        ("passwords", {"pupils": chosen}),
        ("pupils/remove", {"pupils": chosen}),
        ("pupils/remove", {"pupils": chosen, "confirmed": ""}),
        ("pupils", {"pupils": chosen}),
        ("pupils", {}),
        ("teachers", {"name": chosen}),
        ("teachers/remove", {"name": chosen}),
        ("teachers/new", {"name": "Учитель"}),
        ("rename", {"name": "Новый"}),
        ("switches", {}),
        ("pause", {}),
        ("call-off", {"games": games}),
    ]
    answers += [
        teacher.post(f"/classes/{classes[0]}/{to}", form, follow=True) for to, form in forms
    ]
    answers.append(teacher.get("/admin/admin/logentry/"))
    assert english_of(answers) == []


@pytest.mark.parametrize("path", ["/", "/bots/api", "/admin/"])
def test_a_page_names_its_language(reading, people, path):
    assert f'<html lang="{CODE}"' in reading(people.host).get(path).text


def test_what_a_person_wrote_is_escaped_inside_a_sentence(reading, people):
    page = reading(people.host).post("/bots", {"do": "token", "name": "<i>"})
    assert pseudo("You have no bot called &lt;") + "i&gt;." in page.text
