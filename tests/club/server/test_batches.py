"""Moves that share a commit."""

import json
from contextlib import ExitStack
from functools import partial

import pytest
from django.db import OperationalError

from club.base.refusals import IllegalAction
from club.games.models import Channel, Game, Move
from club.games.services import play
from club.server import push
from club.server.batches import run_together
from tests.support.callers import next_message


@pytest.fixture
def games(ana, ben, transactional_db):
    return [ana.create("chess", ben) for _ in range(3)]


@pytest.fixture
def sent(games, monkeypatch):
    pushes = []
    monkeypatch.setattr(push, "send", pushes.extend)
    return pushes


def move(player, game, action):
    return partial(play.act, game["id"], player.user, action, None, Channel.API)


def plies(games):
    return [Game.objects.get(pk=game["id"]).ply for game in games]


def test_a_refused_move_harms_no_other_and_nothing_is_pushed_before_the_commit(ana, games, sent):
    moves = [move(ana, game, text) for game, text in zip(games, ["e4", "e5", "d4"], strict=True)]
    _, refusal, _, pushed_by_then = run_together([*moves, lambda: len(sent)])
    assert isinstance(refusal, IllegalAction)
    assert plies(games) == [1, 0, 1]
    assert pushed_by_then == 0
    assert {message["game"] for _, message in sent if "game" in message} == {
        games[0]["id"],
        games[2]["id"],
    }


def test_a_move_that_fails_half_way_leaves_nothing_behind(ana, games, sent, monkeypatch):
    begin_turn = play.begin_turn
    monkeypatch.setattr(
        play, "begin_turn", lambda g, now: 1 / 0 if g.id == games[1]["id"] else begin_turn(g, now)
    )
    outcomes = run_together([move(ana, game, "e4") for game in games])
    assert isinstance(outcomes[1], ZeroDivisionError)
    assert set(Move.objects.values_list("game", flat=True)) == {games[0]["id"], games[2]["id"]}


def test_if_the_database_fails_no_move_is_stored_answered_or_pushed(ana, games, sent):
    def disk_full():
        raise OperationalError

    with pytest.raises(OperationalError):
        run_together([move(ana, games[0], "e4"), disk_full])
    assert plies(games) == [0, 0, 0]
    assert sent == []


def test_many_sockets_that_move_at_once_each_get_their_own_answer(server):
    ana, ben = server.people(2)
    games = [ana.create("chess", ben) for _ in range(24)]
    actions = ["e4", "e5", "d4"] * 8
    with ExitStack() as stack:
        sockets = [stack.enter_context(ana.socket(f"games/{game['id']}")) for game in games]
        for socket in sockets:
            next_message(socket)
        for socket, action in zip(sockets, actions, strict=True):
            socket.send(json.dumps({"type": "action", "action": action}))
        answers = [next_message(socket) for socket in sockets]
    for game, action, answer in zip(games, actions, answers, strict=True):
        if action == "e5":
            assert answer["code"] == "illegal_action"
            assert ana.moves(game) == []
        else:
            assert answer["game"] == ana.view(game)
            assert [each["san"] for each in ana.moves(game)] == [action]
