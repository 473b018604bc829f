"""What the platform relies on, asked of every registered game."""

import json
import random

import pytest
from django.template.loader import get_template

from club.base.refusals import IllegalAction
from club.games import gate, history
from club.games.models import Channel, Game
from club.games.registry import GAME_TYPES
from club.games.services import play, tables
from club.games.verification import verify

TABLES = [
    pytest.param(slug, seats, id=f"{slug}-{seats}")
    for slug, model in GAME_TYPES.items()
    for seats in {model.seat_counts[0], model.seat_counts[-1]}
]


@pytest.fixture
def game(slug, seats, organiser):
    return tables.create(organiser.user, slug, ["computer:1"] * seats)


@pytest.mark.parametrize(("slug", "seats"), TABLES)
def test_a_random_game_ends_and_its_log_reproduces_it(game, slug, seats):
    rng, states = random.Random(seats), [game.state_for(0)]
    while not game.is_over:
        views = [gate.view(game, seat) for seat in [*range(seats), None]]
        assert json.loads(json.dumps(views)) == views
        assert [view["you"] for view in views if view["legal_actions"]] == [game.turn]
        action = rng.choice(game.legal_actions())
        assert game.read_action(action) == action
        play.act(game.id, game.active_seat, action, game.version, Channel.API)
        game = Game.objects.get(pk=game.id)
        states.append(game.state_for(0))

    assert verify(game) is None
    assert type(game) is GAME_TYPES[slug]
    assert gate.view(game, None)["summary"]
    assert history.rewound(game, game.ply).snapshot == game.snapshot
    assert len(list(gate.states(game, 0))) == len(states)
    assert list(gate.states(game, 0))[-1] == states[-1]


@pytest.mark.parametrize(("slug", "seats"), TABLES)
def test_all_that_a_move_changes_is_stored(slug, seats, organiser):
    clock, fields = {"initial": 60, "increment": 1}, Game._meta.concrete_fields
    game = tables.create(organiser.user, slug, ["computer:1"] * seats, clock=clock)
    while game.is_playing and game.ply < 15:
        Game.objects.update(hint={"action": None})
        Game.objects.update(offers=[{"id": 1, "type": "takeback", "seat": 0}])
        game = play.act(game.id, game.active_seat, game.legal_actions()[0], None, Channel.API)
        assert Game.objects.values().get() == {f.attname: getattr(game, f.attname) for f in fields}


@pytest.mark.parametrize(("slug", "seats"), TABLES)
@pytest.mark.parametrize("text", ["", "??", "a" * 99, "é", "0", "8:", "e9e9"])
def test_nonsense_is_refused_and_changes_nothing(game, text):
    before = gate.view(game, game.turn)
    with pytest.raises(IllegalAction):
        game.apply(text)
    assert gate.view(game, game.turn) == before


@pytest.mark.parametrize(("slug", "seats"), TABLES)
def test_every_computer_plays_legally_from_its_view_alone(game):
    for seed in range(12):
        seat = game.active_seat
        view, moves = gate.recollection(game, seat.index)
        for level in [level for level in game.computer.levels() if level < 6]:
            action = game.computer.choose(level, view, moves, seed, 0.02)
            assert action in view["legal_actions"]
        game = play.act(game.id, seat, action, game.version, Channel.COMPUTER)
        if game.is_over:
            break


@pytest.mark.parametrize("model", GAME_TYPES.values())
@pytest.mark.parametrize(
    "name",
    ["game", "new", "help", "diagram", "miniature", "rules", "exports", "looks", "bot_guide"],
)
def test_every_template_is_there(model, name):
    assert get_template(model.template(name))
