"""What a push says has changed."""

import random

import pytest

from club.games import gate
from club.server import push


@pytest.fixture
def pushed(monkeypatch, django_capture_on_commit_callbacks):
    """Does something, and gives the games' pushes that it caused."""

    def after(deed, *args, **kwargs):
        sent = []
        monkeypatch.setattr(push, "send", sent.extend)
        with django_capture_on_commit_callbacks(execute=True):
            deed(*args, **kwargs)
        return [message for _, message in sent if message["type"] == "game.changed"]

    return after


@pytest.mark.parametrize(("kind", "seats"), [("chess", 2), ("crazy-eights", 3)])
def test_the_changes_add_up_to_what_each_reader_would_fetch(account, pushed, kind, seats):
    rng, players = random.Random(kind), [account(name) for name in ("ana", "ben", "cai")[:seats]]
    game, watcher = players[0].create(kind, *players[1:]), account("eye")
    readers = {str(each.user.pk): each for each in players} | {"spectators": watcher}
    moves, chat = ({place: [] for place in readers} for _ in range(2))

    def follow(deed, *args, **kwargs):
        (message,) = pushed(deed, game, *args, **kwargs)
        for place, reader in readers.items():
            changes, count = message["changes"][place], message["views"][place]["move_count"]
            moves[place][count - len(changes["moves"]) :] = changes["moves"]
            chat[place] += changes["chat"]
            assert moves[place] == reader.moves(game)
            assert chat[place] == reader.get(f"games/{game['id']}/chat")["results"]

    for turn in range(12):
        mover = players[watcher.view(game)["turn"]]
        follow(mover.act, rng.choice(mover.view(game)["legal_actions"]))
        if turn % 3 == 0:
            follow((mover if turn % 2 else watcher).do, "chat", 201, text=f"Turn {turn}")
    if kind == "chess":
        follow(players[0].do, "offers", type="takeback")
        follow(players[1].do, f"offers/{watcher.view(game)['offers'][0]['id']}/accept")
    for player in players[1:]:
        follow(player.do, "resign")
    assert watcher.view(game)["status"] == "finished"
    assert chat["spectators"] != chat[str(players[0].user.pk)]


def test_the_end_of_a_very_long_card_game_is_left_to_be_fetched(ana, cards, pushed, monkeypatch):
    monkeypatch.setattr(gate, "MOST_MOVES_PUSHED", 0)
    ana.act(cards, "draw")
    (message,) = pushed(ana.do, cards, "resign")
    assert message["views"]["spectators"]["status"] == "finished"
    assert "changes" not in message
