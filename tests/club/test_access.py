"""Every route, tried as everyone. A new route is covered without being listed."""

import re

import pytest
from django.db import transaction
from django.test import Client

from club.games.models import Game
from club.tournaments.models import Tournament
from tests.support.callers import play_moves
from tests.support.routes import routes

OPEN = re.compile(
    r"/(healthz|favicon.ico|words.js|login|signup|help|setup/.*|admin/log(in|out)/|api/token/test)"
)
FOR_ORGANISERS = re.compile(
    r"/admin/(?!login|logout).*|/tournaments/new|/api/v1/tournaments/\w+/(start|finish|pairs)"
)
BODIES = {
    "actions": {"action": "Nf3"},
    "offers": {"type": "draw"},
    "pairs": {"pairs": [["ana", "ben"]]},
    "withdraw": {"players": ["ana"]},
}


@pytest.fixture
def paths(ana, ben, chess, organiser):
    play_moves(chess, [ana, ben], "e4 e5")
    offer = ben.do(chess, "offers", type="takeback")["offers"][0]["id"]
    cup = organiser.post(
        "tournaments", 201, name="Cup", game="chess", format="swiss", players=["ana", "ben"]
    )
    values = {
        "game_id": chess["id"],
        "tournament_id": cup["id"],
        "offer_id": offer,
        "name": "ana",
        "kind": "chess",
    }
    filled = {
        re.sub(r"<(?:\w+:)?(\w+)>", lambda m: str(values.get(m[1], 1)), r)
        for r in routes()
        if "^" not in r
    }
    verbs = ["move/g1f3", "abort", "resign", "chat", "draw/yes", "takeback/yes"]
    return sorted(
        filled | {f"/api/{side}/game/{chess['id']}/{v}" for side in ("bot", "board") for v in verbs}
    )


def facts():
    games = Game.objects.filter(ply__gt=0).values_list("status", "ply", "offers", "log_length")
    return list(games), list(Tournament.objects.values_list("status", "entrants"))


@pytest.mark.slow
@pytest.mark.parametrize("role", ["stranger", "opponent", "spectator", "bot", "organiser"])
def test_nobody_gets_further_than_their_role(paths, role, account, ben, organiser):
    people = {"opponent": ben, "organiser": organiser}
    person = None if role == "stranger" else people.get(role) or account("other", bot=role == "bot")
    before, wrong = facts(), []
    for path in paths:
        for method in ("GET", "POST"):
            with transaction.atomic():
                by_token = path.startswith(("/api/", "/game/export"))
                client = (
                    Client() if person is None else person.client if by_token else person.browser
                )
                body = BODIES.get(path.rpartition("/")[2], {})
                answer = (
                    client.post(path, body, "application/json")
                    if method == "POST"
                    else client.get(path)
                )
                after = facts()
                transaction.set_rollback(True)
            to_login = answer.status_code == 302 and "login" in answer.url
            refused = to_login or answer.status_code in (401, 403, 405)
            must_refuse = (
                not OPEN.fullmatch(path)
                if person is None
                else role != "organiser" and FOR_ORGANISERS.fullmatch(path)
            )
            # It is ana's turn, so her opponent may answer and resign, but never move.
            game_kept = after[0][0][1] <= 2 if role == "opponent" else after[0] == before[0]
            cup_kept = role == "organiser" or after[1] == before[1]
            if (
                answer.status_code == 500
                or (must_refuse and not refused)
                or not (game_kept and cup_kept)
            ):
                wrong.append((method, path, answer.status_code))
    assert len(paths) > 120
    assert wrong == []
