"""Long games: what is read from the log is right, and no more of it is read than is needed."""

import random
from unittest.mock import patch

import pytest

from chessgame.models import HostedChess
from club.games import history
from club.games.models import Game, Move
from club.games.verification import verify
from tests.support.long_games import long_chess_game


def take_back(asker, other, game):
    offer = asker.do(game, "offers", type="takeback")["offers"][-1]
    return other.do(game, f"offers/{offer['id']}/accept")


def counting_moves_applied():
    return patch.object(HostedChess, "apply", autospec=True, side_effect=HostedChess.apply)


@pytest.mark.parametrize("seed", range(2))
def test_any_stretch_and_any_position_agree_with_the_whole_log(ana, ben, chess, seed, monkeypatch):
    monkeypatch.setattr(history, "CHECKPOINT_EVERY", 4)
    monkeypatch.setattr(history, "PAGE", 5)
    rng, players, view = random.Random(seed), [ana, ben], chess
    for _ in range(45):
        mover, other = players[view["turn"]], players[1 - view["turn"]]
        if view["move_count"] > 2 and rng.random() < 0.25:
            view = take_back(*rng.sample([mover, other], 2), chess)
        else:
            view = mover.act(chess, rng.choice(mover.view(chess)["legal_actions"]))
    game = Game.objects.get()
    whole = history.standing(game.log.all())
    snapshots = [copy.snapshot for copy in history.replay(game, history.opening(game))]
    assert len(whole) == game.ply > 8
    assert list(history.entries(game)) == list(game.log.all())
    for ply in range(game.ply + 1):
        assert list(history.steps(game, ply, ply + 7)) == whole[ply : ply + 7]
        assert history.rewound(game, ply).snapshot == snapshots[ply]
    assert verify(game) is None


class TestAGameOf300Moves:
    @pytest.fixture
    def game(self, ana, ben):
        return long_chess_game(ana, ben, 300)

    def test_an_old_version_and_a_takeback_replay_only_from_a_checkpoint(self, game, ana, ben):
        old = Move.objects.get(ply=251)
        with counting_moves_applied() as apply:
            assert ana.act(game, old.detail["san"], version=old.version - 1) == game
            assert ana.act(game, "a1a2", 409, version=old.version - 1)["code"] == "stale_version"
            assert take_back(ben, ana, game)["move_count"] == 299
        assert 0 < apply.call_count < 3 * history.CHECKPOINT_EVERY

    def test_without_checkpoints_an_old_version_replays_nothing(self, game, ana):
        Move.objects.update(snapshot=None)
        old = Move.objects.get(ply=251)
        with counting_moves_applied() as apply:
            assert ana.act(game, old.action, version=old.version - 1) == game
            assert ana.act(game, "a1a2", 409, version=old.version - 1)["code"] == "stale_version"
        assert apply.call_count == 0

    def test_its_states_are_made_only_as_they_are_sent(self, game, ana):
        with counting_moves_applied() as apply:
            ana.client.get(f"/api/v1/games/{game['id']}/states")
        assert apply.call_count < 50
        states = ana.get(f"games/{game['id']}/states")["results"]
        assert len(states) == 301
        assert states[-1] == game["state"]
        assert ana.get(f"games/{game['id']}/record") == {**game, "moves": ana.moves(game)}
