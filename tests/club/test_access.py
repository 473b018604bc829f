"""Every route, tried as everyone. A route that is not in the matrix fails the first test."""

import copy
import json
import re
from http.cookies import SimpleCookie

import pytest
from django.db import transaction
from django.test import Client
from django.utils.regex_helper import normalize
from websockets.exceptions import InvalidStatus

from chessgame.puzzles.models import Homework, Puzzle, PuzzleSet
from chessgame.studies.models import Lesson, Study
from club.accounts.models import User
from club.bots.services import create_bot
from club.classes.models import SchoolClass
from club.games.models import ChatLine, Game, Seat
from club.games.registry import game_sockets, game_streams
from club.games.sockets.routes import socket_routes
from club.tournaments.models import Entrant, Pairing, Tournament
from tests.support.callers import HTTP, LocalCaller, open_socket, play_moves
from tests.support.homework import give_own_puzzle
from tests.support.routes import routes

OUTSIDERS = {"stranger", "disabled", "disabled's bot"}
# The teacher's class has the host and the opponent in it.
TEACHERS = {"teacher", "another class's teacher"}
MEMBERS = {"host", "opponent", "spectator", "bot", "organiser"} | TEACHERS
PLAYERS = {"host", "opponent"}
# A guest of another table. `test_guests.py` tries one at their own.
GUEST = {"guest"}
EVERYONE = OUTSIDERS | GUEST | MEMBERS
# Who gets past the permissions of each route. Whether they can act just now is another matter.
MATRIX = {
    frozenset(EVERYONE): """
        /healthz /favicon.ico /login /signup /help /setup/CODE /admin/login/
        /slip/ /manifest.webmanifest /games/TABLE
        /api/ /chess/pieces/SIDELETTER.svg
    """,
    frozenset(OUTSIDERS | MEMBERS): "/api/token/test",
    frozenset(MEMBERS | GUEST): "/ /ws/me",
    frozenset(MEMBERS): """
        /settings v1:me/profile v1:opponents
        /password /new/KIND /games/GAME /games/GAME/deal /history /bots /bots/api
        /bots/guide /bots/starters/STARTER
        /ratings /players/NAME /chess/import /tournaments /tournaments/CUP
        /tournaments/CUP/standings.csv /tournaments/CUP/projector /tournaments/CUP/print/pairings
        /tournaments/CUP/print/slips /tournaments/CUP/print/standings
        /tournaments/CUP/print/certificates v1:tournaments/CUP/pairings v1:tournaments/CUP/trf
        v1:me v1:schema v1:turns v1:lobby v1:pairings v1:leaderboard v1:players/NAME v1:games
        v1:games/GAME v1:games/GAME/moves v1:games/GAME/record v1:games/GAME/log
        v1:games/GAME/states v1:games/GAME/chat v1:games/GAME/pgn v1:games/GAME/review
        v1:games/GAME/opening v1:games/TABLE/join v1:chess/export v1:chess/imports
        v1:chess/imports/latest v1:chess/imports/delete
        v1:chess/imports/progress v1:chess/positions v1:tournaments v1:tournaments/CUP
        /chess/analysis /chess/editor /games/OVER/analysis /chess/studies v1:chess/studies
        v1:chess/board v1:chess/board/move v1:chess/evaluations/stop
        /chess/puzzles /chess/puzzles/next /chess/puzzles/daily /chess/puzzles/progress
        /chess/puzzles/all v1:chess/puzzles v1:chess/puzzles/next v1:chess/puzzles/daily
        v1:chess/puzzles/practice v1:chess/puzzles/progress v1:chess/homework
        /chess/first-steps /chess/first-steps/STEP v1:chess/first-steps
        v1:chess/first-steps/STEP/attempts v1:chess/first-steps/game
        v1:chess/explorer v1:games/OVER/tree v1:games/OVER/review/attempts
        /api/account /api/account/playing /api/bot/account/upgrade /api/bot/online
        /api/users/status /api/user/NAME /api/challenge /api/challenge/NAME /game/export/GAME
        /api/games/user/NAME /api/games/export/_ids
        /api/stream/event /ws/games/GAME /ws/lobby /ws/page
    """,
    frozenset(MEMBERS - {"bot"}): "/api/board/seek",
    # The players are on the clock, in their tournament.
    frozenset(MEMBERS - PLAYERS): "v1:chess/evaluations",
    frozenset(MEMBERS - {"host"}): "v1:games/TABLE/leave",
    # It leads everyone to the login page.
    frozenset(): "/logout",
    frozenset(PLAYERS): """
        v1:games/GAME/actions v1:games/GAME/resign v1:games/TABLE/abort v1:games/TABLE/decline
        v1:games/OVER/rematch v1:games/GAME/step v1:games/GAME/offers
        v1:games/GAME/offers/OFFER/decline /games/DEALT/second-opinion
        v1:games/DEALT/second-opinion v1:games/LEFT/seats/THIRD/stand-in
        /api/challenge/TABLE/accept /api/challenge/TABLE/decline /api/challenge/TABLE/cancel
        /api/FAMILY/game/GAME/move/MOVE /api/FAMILY/game/GAME/abort /api/FAMILY/game/GAME/resign
        /api/FAMILY/game/GAME/chat /api/FAMILY/game/GAME/draw/YES /api/FAMILY/game/GAME/takeback/YES
        /api/FAMILY/game/stream/GAME v1:chess/lessons/CLASS/answer
    """,
    frozenset({"host"}): """
        v1:games/SOLO/hint v1:games/GAME/offers/OFFER/accept v1:games/TABLE/dismiss
        v1:games/TABLE/seats/SEAT v1:games/TABLE/seats/SEAT/remove
        v1:chess/studies/STUDY/edit v1:chess/studies/STUDY/delete v1:chess/studies/STUDY/chapters
        v1:chess/studies/STUDY/chapters/CHAPTER/edit v1:chess/studies/STUDY/chapters/CHAPTER/move
        v1:chess/studies/STUDY/chapters/CHAPTER/delete
    """,
    # The host's study is shared with the class.
    frozenset(PLAYERS | {"teacher", "organiser"}): """
        /chess/studies/STUDY v1:chess/studies/STUDY v1:chess/studies/STUDY/pgn
        v1:chess/studies/STUDY/chapters/CHAPTER
        /chess/lessons/CLASS v1:chess/lessons/CLASS /ws/chess/lessons/CLASS
        /chess/homework/HOMEWORK v1:chess/homework/HOMEWORK
        /chess/puzzles/PUZZLE v1:chess/puzzles/PUZZLE v1:chess/puzzles/PUZZLE/attempts
        v1:chess/puzzles/PUZZLE/hint v1:chess/puzzles/PUZZLE/give-up
    """,
    # The teacher's puzzle is in the class's homework, and the host has given up on it.
    frozenset({"teacher"}): """
        /chess/puzzles/PUZZLE/edit v1:chess/puzzles/PUZZLE/edit v1:chess/puzzles/PUZZLE/delete
        v1:chess/sets/SET/edit v1:chess/sets/SET/delete
    """,
    frozenset({"host", "organiser"}): "v1:tournaments/CUP/join v1:tournaments/CUP/withdraw",
    frozenset({"host", "teacher", "organiser"}): """
        v1:tournaments/SHIELD/join v1:tournaments/SHIELD/withdraw v1:tournaments/SHIELD/pause
        v1:chess/studies/STUDY/unshare /chess/puzzles/PUZZLE/analysis v1:chess/puzzles/PUZZLE/answer
    """,
    frozenset(TEACHERS | {"organiser"}): """
        /classes v1:classes /classes/enrol v1:enrolments v1:enrolments/preview /tournaments/new
        /chess/puzzles/new v1:chess/puzzles/imports /chess/sets v1:chess/sets
    """,
    frozenset({"teacher", "organiser"}): """
        /classes/CLASS /classes/CLASS/report.csv /classes/CLASS/wall /classes/CLASS/pair/KIND
        /classes/CLASS/call-off /classes/CLASS/switches /classes/CLASS/pause /classes/CLASS/manage
        /classes/CLASS/pupils /classes/CLASS/pupils/remove /classes/CLASS/passwords
        /classes/CLASS/rename /classes/CLASS/archive /games/PAIRED/ruling
        v1:classes/CLASS v1:classes/CLASS/report v1:classes/CLASS/wall v1:classes/CLASS/pair
        v1:classes/CLASS/call-off v1:classes/CLASS/switches v1:classes/CLASS/pause
        v1:classes/CLASS/pupils v1:classes/CLASS/pupils/remove v1:classes/CLASS/passwords
        v1:classes/CLASS/rename v1:classes/CLASS/archive v1:games/PAIRED/ruling
        /tournaments/SHIELD/edit v1:tournaments/SHIELD/edit v1:tournaments/SHIELD/delete
        v1:tournaments/SHIELD/start v1:tournaments/SHIELD/next-round v1:tournaments/SHIELD/finish
        v1:tournaments/SHIELD/sit-out v1:tournaments/SHIELD/rename-guest v1:tournaments/SHIELD/swap
        v1:tournaments/SHIELD/publish v1:tournaments/SHIELD/pairings/BOARD/result
        v1:tournaments/SHIELD/pairings/BOARD/place
        /chess/lessons/CLASS/projector v1:chess/lessons/CLASS/start v1:chess/lessons/CLASS/show
        v1:chess/lessons/CLASS/ask v1:chess/lessons/CLASS/reveal v1:chess/lessons/CLASS/dismiss
        v1:chess/lessons/CLASS/end
        /chess/sets/SET /chess/sets/SET/worksheet /chess/sets/SET/key v1:chess/sets/SET
        /chess/homework/HOMEWORK/tried /chess/homework/HOMEWORK/results.csv
        v1:chess/homework/HOMEWORK/withdraw
        /chess/classes/CLASS/progress v1:chess/classes/CLASS/progress
    """,
    frozenset({"organiser"}): """
        /classes/CLASS/teachers /classes/CLASS/teachers/new /classes/CLASS/teachers/remove
        v1:classes/CLASS/teachers v1:classes/CLASS/teachers/new v1:classes/CLASS/teachers/remove
        /classes/CLASS/restore v1:classes/CLASS/restore /games/GAME/ruling v1:games/GAME/ruling
        /admin/... v1:tournaments/CUP/start v1:tournaments/CUP/finish
        v1:tournaments/CUP/pairs
    """,
}
JSON = "application/json"
ALLOWED = {
    name.replace("v1:", "/api/v1/"): roles
    for roles, names in MATRIX.items()
    for name in names.split()
}
PARAMETER = re.compile(r"<(?:\w+:)?\w+>|%\(\w+\)s|[A-Z]{3,}")
BODIES = {
    "actions": {"action": "Nf3"},
    "evaluations": {"position": "R5k1/5ppp/8/8/8/8/8/4K3 b"},
    "answer": {"question": 1, "move": "e4"},
    "offers": {"type": "draw"},
    "pairs": {"pairs": [["ana", "ben"]]},
    "withdraw": {"players": ["ana"]},
    "join": {"players": ["ana"]},
    "SEAT": {"player": None},
    "sit-out": {"players": ["ana"], "mark": "absent"},
    "rename-guest": {"player": "guest:Odo", "name": "Ida"},
    "swap": {"players": ["ana", "ben"]},
    "result": {"result": "drawn"},
    "place": {"on_wood": False},
    "passwords": {"pupils": ["ana"]},
    "CLASS/pause": {"paused": True},
    "SHIELD/pause": {"players": ["ana"]},
    "ruling": {"winners": [], "reason": "Time is up"},
}


def written(route):
    """A route with a `*` for each parameter."""
    if "^" in route or "(?" in route:
        route = normalize(route.replace("^", "").removesuffix(r"\Z"))[0][0]
    return re.sub(r"\*+", "*", PARAMETER.sub("*", route))


SOCKETS = [*game_sockets(), *socket_routes]
LIVE = {written(route) for route in (*routes(game_streams()), *routes(SOCKETS))} - {"/"}
ADMIN = sorted({written(route) for route in routes() if route.startswith("/admin/")})
PLAIN = {name: roles for name, roles in ALLOWED.items() if written(name) not in LIVE}


def test_every_route_stream_and_socket_is_in_the_matrix():
    listed = {written(name) for name in ALLOWED} - {"/admin/..."}
    assert {written(route) for route in routes()} - set(ADMIN) | LIVE == listed - set(ADMIN)


def filled(name, values):
    return re.sub("|".join(values), lambda match: str(values[match[0]]), name)


@pytest.fixture
def teachers(account, school_class, ana, ben, cai):
    own, other = account("ms.own"), account("mr.other")
    school_class("7B", own, [ana, ben])
    school_class("8C", other, [cai])
    return {"teacher": own, "another class's teacher": other}


@pytest.fixture
def values(ana, ben, cai, chess, organiser, teachers):
    play_moves(chess, [ana, ben], "e4 e5")
    terms = {"name": "Cup", "game": "chess", "format": "swiss", "players": ["ana", "ben"]}
    cup = organiser.post("tournaments", 201, **terms)["id"]
    organiser.post(f"tournaments/{cup}/start")
    Tournament.objects.update(stuck=True)
    terms |= {"class": "7B", "boards": "wooden", "players": ["guest:Odo"]}
    shield = teachers["teacher"].post("tournaments", 201, **terms)["id"]
    organiser.post(f"tournaments/{shield}/start")
    own_class, paired = SchoolClass.objects.get(name="7B"), ana.create("chess", ben)["id"]
    Game.objects.filter(pk=paired).update(school_class=own_class)
    study, shown = (
        each.post("chess/studies", 201, name="A") for each in (ana, teachers["teacher"])
    )
    ana.post(f"chess/studies/{study['id']}/edit", version=1, classes=["7B"])
    teachers["teacher"].post("chess/lessons/7B/start", study=shown["id"])
    teachers["teacher"].post("chess/lessons/7B/ask")
    puzzle, puzzle_set, homework = give_own_puzzle(teachers["teacher"], "7B")
    ana.post(f"chess/puzzles/{puzzle}/give-up")
    return {
        **{"PUZZLE": puzzle, "SET": puzzle_set, "HOMEWORK": homework, "STEP": "rook-1"},
        "STUDY": study["id"],
        "CHAPTER": study["chapters"][0]["id"],
        "CLASS": own_class.id,
        "PAIRED": paired,
        "GAME": chess["id"],
        "TABLE": ana.create("chess", "ben")["id"],
        "OVER": ana.do(ana.create("chess", ben), "resign")["id"],
        "DEALT": ana.do(ana.create("crazy-eights", ben), "resign")["id"],
        "LEFT": cai.do(ana.create("crazy-eights", ben, cai), "resign")["id"],
        "THIRD": 2,
        "SOLO": ana.create("chess", "computer:1")["id"],
        "OFFER": ben.do(chess, "offers", type="takeback")["offers"][0]["id"],
        "CUP": cup,
        "SHIELD": shield,
        "BOARD": organiser.get(f"tournaments/{shield}/pairings")["results"][0]["id"],
        **{"NAME": "ana", "KIND": "chess", "CODE": "x", "SEAT": 1, "MOVE": "g1f3", "YES": "yes"},
        "SIDELETTER": "wK",
        "STARTER": "bot.py",
    }


@pytest.fixture
def person(role, account, ana, ben, organiser, teachers):
    if role == "stranger":
        return None
    if known := {"host": ana, "opponent": ben, "organiser": organiser, **teachers}.get(role):
        return known
    return account("other", bot=role == "bot")


def facts():
    """All that belongs to the others."""
    games = Game.objects.exclude(host__username__in=["other", "robo"]).order_by("pk")
    return [
        list(games.values_list("status", "ply", "offers", "log_length", "dismissed")),
        list(Seat.objects.filter(game__in=games).order_by("pk").values_list("user", "joined")),
        list(Tournament.objects.values_list("status", "round")),
        list(Entrant.objects.values_list("user", "guest", "withdrawn", "paused", "sits_out")),
        list(Pairing.objects.values_list("result", "on_wood")),
        list(User.objects.values_list("username", "is_active", "is_organiser")),
        ChatLine.objects.count(),
        list(Study.objects.values_list("version", "classes", "chapters__version")),
        list(Lesson.objects.values_list("version", "answers")),
        list(Puzzle.objects.filter(source="own").values_list("prompt", "attempts")),
        list(PuzzleSet.objects.values_list("name", "items__puzzle")),
        list(Homework.objects.values_list("due")),
        list(
            SchoolClass.objects.values_list("name", "archived_at", "paused_at", "pupils__password")
        ),
    ]


def is_refusal(answer, path):
    to_login = answer.status_code == 302 and "login" in answer.url
    # To someone with no part in a game, Lichess's routes say that there is none.
    unknown = answer.status_code == 404 and re.match(r"/api/(bot|board)/game|/api/challenge/", path)
    return bool(to_login or unknown or answer.status_code in (401, 403))


def attempt(client, method, name, path):
    """The answer, and the facts after it. Then all is undone."""
    body = next((body for end, body in BODIES.items() if name.endswith(f"/{end}")), {})
    with transaction.atomic():
        answer = client.generic(method, path, json.dumps(body) * (method == "POST"), JSON)
        after = facts() if method == "POST" else None
        transaction.set_rollback(True)
    return answer, after


# The quick tier has the roles that are refused most.
@pytest.mark.parametrize(
    "role",
    [
        pytest.param(role, marks=[pytest.mark.slow] * (role in MEMBERS - {"spectator"}))
        for role in sorted(EVERYONE)
    ],
)
def test_each_role_gets_exactly_as_far_as_the_matrix_says(values, person, role):
    if role == "disabled's bot":
        person = LocalCaller(*create_bot(person.user, "robo"))
    token, cookies = (
        (person.client, person.browser.cookies) if person else (Client(), SimpleCookie())
    )
    User.objects.filter(username="other").update(is_active=role not in OUTSIDERS)
    if role == "guest":
        User.objects.filter(username="other").update(is_guest=True)
        token = None
    values = {**values, "FAMILY": "bot" if "bot" in role else "board"}
    cases = {name: roles for name, roles in PLAIN.items() if name != "/admin/..."}
    if role != "organiser":
        desk = [name.replace("*", "1") for name in ADMIN if name != "/admin/logout/"]
        cases = dict.fromkeys(desk, ALLOWED["/admin/..."]) | cases
    browser, before, wrong = Client(), facts(), []
    for name, roles in cases.items():
        path, refusals = filled(name, values), []
        for method in ("GET", "POST"):
            # A guest has no token.
            client = (path.startswith(("/api/", "/game/export")) and token) or browser
            # The last request may have logged out.
            browser.cookies = copy.deepcopy(cookies)
            answer, after = attempt(client, method, name, path)
            if answer.status_code != 405:
                refusals.append(is_refusal(answer, path))
            if role not in roles and after not in (None, before):
                wrong.append(f"{method} {name} changed something")
        if all(refusals) != (role not in roles):
            wrong.append(f"{name} {'refused' if all(refusals) else 'let them in'}")
    assert wrong == []


@pytest.fixture(scope="module")
def cast(server):
    host, opponent, spectator, disabled, teacher, other_teacher, guest = server.people(7)
    (bot, owned), (organiser,) = (
        server.enrol("m1", "m2", bot=True),
        server.enrol("m3", organiser=True),
    )
    server.shell(
        f"owner = User.objects.named({disabled.name!r}); owner.is_active = False; owner.save()\n"
        f"User.objects.filter(username={guest.name!r}).update(is_guest=True)\n"
        "User.objects.filter(username='m2').update(owner=owner)\n"
        f"User.objects.named({teacher.name!r}).classes_taught.create(name='Matrix 1')\n"
        f"User.objects.named({other_teacher.name!r}).classes_taught.create(name='Matrix 2')"
    )
    guest.headers = {"Cookie": f"sessionid={guest.session}", "Origin": server.url}
    people = {
        "guest": guest,
        "host": host,
        "opponent": opponent,
        "spectator": spectator,
        "bot": bot,
    }
    people |= {"organiser": organiser, "disabled": disabled, "disabled's bot": owned}
    people |= {"teacher": teacher, "another class's teacher": other_teacher}
    own_class = organiser.post("classes/Matrix 1/pupils", pupils=[host.name, opponent.name])
    return people, {"GAME": host.create("chess", opponent)["id"], "CLASS": own_class["id"]}


def gets_in(server, path, headers):
    if path.startswith("/ws/"):
        try:
            with open_socket(server, path.removeprefix("/ws/"), headers):
                return True
        except InvalidStatus:
            return False
    method, form = ("POST", {"time": 99}) if path.endswith("seek") else ("GET", None)
    with HTTP.stream(method, server.url + path, headers=headers, data=form) as answer:
        return answer.status_code == 200


@pytest.mark.parametrize("name", sorted(set(ALLOWED) - set(PLAIN)))
def test_each_stream_and_socket_admits_exactly_the_roles_that_the_matrix_says(server, cast, name):
    people, ids = cast
    admitted = set()
    for role in EVERYONE:
        path = filled(name, {**ids, "FAMILY": "bot" if "bot" in role else "board"})
        if gets_in(server, path, people[role].headers if role in people else {}):
            admitted.add(role)
    assert admitted == ALLOWED[name]
