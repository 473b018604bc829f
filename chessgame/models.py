from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from itertools import islice

from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from club.accounts.models import User
from club.base.imports import on_first_use
from club.base.plays import Played, Result
from club.base.refusals import Forbidden, IllegalAction, Invalid, NotFound
from club.base.wording import say
from club.games import damage, history
from club.games.models import Game
from club.games.playable import Json, Notice
from club.games.registry import register
from club.games.selectors import find_game

from . import openings, seat_view
from .engine import IllegalMoveError
from .engine.board_game import BoardGame
from .engine.color import COLORS
from .engine.options import RULES, new_game
from .letters import localised
from .pgn.dates import say_date

ENGINE_SWITCH = "chess-engine"


@contextmanager
def refusing_illegal() -> Iterator[None]:
    try:
        yield
    except IllegalMoveError as error:
        raise IllegalAction(localised(say(error))) from None


@register
class HostedChess(Game):
    """A game of chess in the database. White is seat 0."""

    slug = "chess"
    title = _("Chess")
    seat_counts = range(2, 3)
    options_input = on_first_use("chessgame.options.ChessOptions")
    state_output = on_first_use("chessgame.outputs.ChessState")
    move_output = on_first_use("chessgame.outputs.ChessDetail")
    diagram_css = "chessgame/css/board.css"
    computer = on_first_use("chessgame.computer.ChessComputer", made=True)
    aids = {ENGINE_SWITCH: _("The chess engine")}
    home_panel = "chessgame/puzzles/home_panel.html"
    tagline = _("The computer learns how well you play, and keeps up with you.")
    usual_opponents = ("computer:auto",)
    quick_clocks = [{"initial": 60 * m, "increment": s} for m, s in ((3, 2), (5, 3), (10, 5))]
    class_panel = "chessgame/puzzles/homework/class_panel.html"
    allows_draws = allows_takebacks = True
    endings = {
        "checkmate": _("%(winners)s won by checkmate: the king is attacked and cannot escape."),
        "king_captured": _("%(winners)s won by capturing the king."),
        "stalemate": _("A draw by stalemate: the side to move is not in check, but has no move."),
        "repetition": _("A draw: the same position came up three times."),
        "fifty_moves": _("A draw: fifty moves each went by with no capture and no pawn move."),
        "insufficient_material": _("A draw: neither side has enough pieces left to checkmate."),
    }

    class Meta:
        proxy = True
        verbose_name, verbose_name_plural = _("chess game"), _("chess games")

    @cached_property
    def engine(self) -> BoardGame:
        return RULES[self.options["rules"]].from_snapshot(self.snapshot)

    @property
    def occasion(self) -> list[str]:
        dates = (say_date(self.tags.get(name, "")) for name in ("Date", "UTCDate"))
        return [*super().occasion, *islice(filter(None, dates), 1)]

    def check_setup(self) -> None:
        if self.rated and "position" in self.options:
            raise Invalid.field("rated", _("A game from a custom position cannot be rated."))

    def start(self, seats: int) -> None:
        self.engine = new_game(self.options)
        self.snapshot = self.engine.snapshot()

    def seat_to_act(self) -> int:
        return COLORS.index(self.engine.get_current_player())

    def legal_actions(self) -> list[str]:
        return seat_view.legal_actions(self.engine.legal_moves())

    def read_action(self, text: str) -> str:
        with refusing_illegal():
            return str(self.engine.parse(text))

    def apply(self, text: str) -> Played:
        with refusing_illegal():
            move = self.engine.parse(text)
        played = seat_view.apply(self.engine, move)
        self.snapshot = self.engine.snapshot()
        return played

    def state_for(self, seat: int | None) -> Json:
        return seat_view.state_for(self.engine)

    def outcome(self) -> Result | None:
        return seat_view.result(self.engine)

    def leave(self, seat: int, reason: str) -> Result:
        opponent = 1 - seat
        drawn = reason == "timeout" and not self.engine.can_win(COLORS[opponent])
        return Result(() if drawn else (opponent,), reason)

    def settled_plies(self) -> int:
        """No position from before the last capture or pawn move can come again."""
        return max(0, self.ply - self.engine.board.halfmove_clock)

    def seat_title(self, seat: int) -> str:
        return gettext("Black") if seat else gettext("White")

    @classmethod
    def captions(cls, games: Sequence[Game]) -> Mapping[str, str]:
        found = openings_of(games)
        return {game_id: str(opening) for game_id, opening in found.items() if opening}

    @classmethod
    def notices(cls, user: User) -> Sequence[Notice]:
        # Imported here, as both build on this module.
        from .puzzles import home
        from .studies.lessons import selectors as lessons

        is_in_a_class = user.may_be_pupil or user.may_have_classes
        return [*(lessons.notices_for(user) if is_in_a_class else ()), *home.notices_for(user)]

    @classmethod
    def stock_demo(cls, organiser: User) -> None:
        from .puzzles.demo import add_homework
        from .studies.demo import add_study

        add_study(organiser)
        add_homework(organiser)

    def new_caption(self) -> str:
        return str(openings.opening_at(self.options["rules"], self.snapshot["fen"]) or "")

    def describe_move(self, entry: Json) -> str:
        return localised(entry.get("san") or entry["action"])

    def describe_options(self) -> list[str]:
        rules = []
        if self.options["rules"] == "classroom":
            rules.append(
                gettext(
                    "Classroom rules: no check, castling, en passant or promotion. "
                    "Capture the king to win."
                )
            )
        if "position" in self.options:
            rules.append(gettext("The game starts from a chosen position."))
        return rules


class Review(models.Model):
    """A computer's verdict on each position of a game, made once."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+")
    reviewer = models.CharField(max_length=60, blank=True)
    # From the first position on: `score`, `mate`, `best`, `best_san` and `line`.
    positions = models.JSONField(default=list)
    is_done = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"Review of {self.game_id}"


def openings_of(games: Sequence[Game]) -> dict[str, openings.Opening | None]:
    moves = history.first_actions([game for game in games if game.ply], openings.LONGEST_LINE)
    found = dict.fromkeys(game.id for game in games)
    for game in games:
        # A damaged game is found out where its moves are read.
        with suppress(*damage.UNREADABLE):
            found[game.id] = openings.opening_of(game.options, moves.get(game.id, ()))
    return found


def find_chess(game_id: str) -> HostedChess:
    game = find_game(game_id)
    if not isinstance(game, HostedChess):
        raise NotFound(_("That is not a game of chess."))
    return game


def find_finished(game_id: str) -> HostedChess:
    game = find_chess(game_id)
    if not game.is_over:
        raise Forbidden(_("A game can be analysed once it is over."))
    return game
