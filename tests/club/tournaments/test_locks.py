"""A game ends while something that has locked its tournament or its class waits for it."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from club.base.transactions import writing
from club.classes.services import lessons
from club.games.models import Channel, Game
from club.games.selectors import find_game
from club.games.services import play
from club.tournaments.services import absences, course
from tests.support.callers import play_moves
from tests.support.server import wait_until

from .event import Event, names_in

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has one writer"),
]

CHANGES = {
    "finishing": lambda cup, _: course.finish_now(cup.id, cup.organiser.user),
    "withdrawing": lambda cup, _: absences.withdraw(cup.id, cup.organiser.user, list(cup.players)),
    "pausing": lambda cup, class_id: lessons.pause(class_id, cup.organiser.user, True),
}


def is_waited_for():
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT 1 FROM pg_locks WHERE NOT granted"
            " AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
        )
        return cursor.fetchone()


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("board", [0, 1])
def test_both_go_through(organiser, account, school_class, change, board):
    pupils = [account(f"p{number}") for number in range(4)]
    class_id = school_class("7B", None, pupils).id
    cup = Event(organiser, pupils, rated=True, rounds=1, **{"class": class_id})
    cup.call("start")
    games = cup.games()
    for game in games:
        play_moves(game, [cup.players[name] for name in names_in(game)], "e4 e5")
    game = games[board]

    def elsewhere():
        try:
            CHANGES[change](cup, class_id)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as pool:
        with writing():
            find_game(game["id"], lock=True)
            changed = pool.submit(elsewhere)
            wait_until(is_waited_for)
            play.resign(game["id"], cup.players[names_in(game)[0]].user, Channel.API)
        changed.result()
    assert Game.objects.get(pk=game["id"]).reason == "resignation"
