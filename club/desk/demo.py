"""A club to look around in. Its games are really played, through the same services as any."""

import random
import threading
import time
from contextlib import suppress

from club.accounts import services as accounts
from club.accounts.models import User
from club.base.refusals import Refusal
from club.base.transactions import writing
from club.classes.services.founding import create_class
from club.games import gate
from club.games.models import Channel, Game
from club.games.registry import GAME_TYPES
from club.games.selectors import invitations_of, turns_of
from club.games.services import play, seats, tables
from club.live import presence
from club.tournaments.services import course, planning

ORGANISER = "organiser"
# Each with the computer level that chooses its moves.
PEOPLE = {"player-1": 1, "player-2": 2, "player-3": 2, "player-4": 3}
BOTS = {f"bot-{number}": 1 + number % 3 for number in range(1, 7)}
LONGEST_GAME = 120


def populate(password: str) -> None:
    rng = random.Random(1)
    with writing():
        organiser = accounts.register(accounts.new_user(ORGANISER, password, organiser=True))
        people = [accounts.register(accounts.new_user(name)) for name in PEOPLE]
        create_class(organiser, "Demo class").pupils.set(people)
        for name in BOTS:
            accounts.register(accounts.new_user(name, bot=True))
        for hosted in GAME_TYPES.values():
            hosted.stock_demo(organiser)
        for kind in [*GAME_TYPES] * 4:
            host, guest = rng.sample(people, 2)
            game = tables.create(host, kind, [host.username, guest.username], rated=True)
            game = seats.join(game.id, guest)
            while game.is_playing and game.ply < LONGEST_GAME:
                game = _take_turn(game, PEOPLE[str(game.active_seat)], rng)
            if game.is_playing:
                play.resign(game.id, guest, Channel.API)
    contest = planning.create(
        organiser,
        next(iter(GAME_TYPES)),
        list(BOTS),
        name="Bot contest",
        format="round-robin",
        games_per_pairing=4,
        rated=True,
    )
    course.start(contest.id, organiser)


def run_bots() -> None:
    """The bots play their tournament at a pace that can be watched, and take challenges."""

    def keep_playing() -> None:
        rng = random.Random()
        while True:
            time.sleep(0.5)
            for bot in User.objects.filter(username__in=BOTS):
                presence.arrive(bot)
                with suppress(Refusal):
                    for game in invitations_of(bot):
                        seats.join(game.id, bot)
                    for game in turns_of(bot):
                        _take_turn(game, BOTS[bot.username], rng)

    threading.Thread(target=keep_playing, name="demo bots", daemon=True).start()


def _take_turn(game: Game, level: int, rng: random.Random) -> Game:
    assert game.active_seat is not None
    view, moves = gate.recollection(game, game.active_seat.index)
    action = game.computer.choose(level, view, moves, rng.getrandbits(64), 0.02)
    return play.act(game.id, game.active_seat, action, game.version, Channel.API)
