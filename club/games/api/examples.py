"""Examples for the schema, made by the real engines and the real gate, with no database."""

from django.utils import timezone

from club.accounts.models import User
from club.api.inputs import validate

from .. import gate
from ..models import Game, Move, Seat, Status
from ..playable import Json
from ..registry import GAME_TYPES


def _sample(model: type[Game]) -> tuple[Game, Json]:
    """A game after its first turn, and the last move of that turn."""
    game = model(id="aB3dE5fG", kind=model.slug, seed="0" * 64, status=Status.PLAYING, version=3)
    game.options, game.started_at = validate(model.options_input, {}), timezone.now()
    users = [User(username="ana"), User(username="robo", kind=User.Kind.BOT)]
    game.seating = [Seat(index=index, user=user, joined=True) for index, user in enumerate(users)]
    game.start(len(users))
    played = game.apply(game.legal_actions()[0])
    game.turn, game.ply = game.seat_to_act(), 1
    move = Move(seat=0, type=Move.Type.MOVE, action=played.action, detail=played.detail)
    return game, {"number": 1, **gate.entry(game, move, 1)}


_SAMPLES = {str(model.title): _sample(model) for model in GAME_TYPES.values()}
VIEWS = {title: gate.view(game, game.turn) for title, (game, _) in _SAMPLES.items()}
MOVES = {title: move for title, (_, move) in _SAMPLES.items()}
