"""A club to look around in. Its games are really played, through the same services as any."""

import random
import threading
import time
from contextlib import suppress

from club.accounts import services as accounts
from club.accounts.models import Club, User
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
FACES = {"Wise Owl": "owl", "Quick Fox": "fox", "Little Panda": "panda", "Brave Lion": "lion"}
BOTS = {f"bot-{number}": 1 + number % 3 for number in range(1, 7)}
LONGEST_GAME = 120


def populate(password: str) -> None:
    rng = random.Random(1)
    with writing():
        organiser = accounts.register(accounts.new_user(ORGANISER, password, organiser=True))
        people = [accounts.register(accounts.new_user(name)) for name in PEOPLE]
        Club.objects.update_or_create(pk=1, defaults={"name": "Demo Club", "allows_guests": True})
        for person, (name, face) in zip(people, FACES.items(), strict=True):
            accounts.change_profile(person, display_name=name, avatar=face)
        create_class(organiser, "Demo class").pupils.set(people)
        for name in BOTS:
            accounts.register(accounts.new_user(name, bot=True))
        for hosted in GAME_TYPES.values():
            hosted.stock_demo(organiser)
        for kind in [*GAME_TYPES] * 4:
            _play_out(kind, rng.sample(people, 2), rng)
        for kind, other in zip([*GAME_TYPES] * 2, people, strict=False):
            _play_out(kind, [organiser, other], rng)
            # For the home page: games in which the organiser is to move.
            game = tables.create(organiser, kind, [ORGANISER, "computer:1"])
            while game.is_playing and (game.ply < 8 or game.turn):
                game = _take_turn(game, 2, rng)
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


def _play_out(kind: str, players: list[User], rng: random.Random) -> None:
    host, guest = players
    game = tables.create(host, kind, [host.username, guest.username], rated=True)
    game = seats.join(game.id, guest)
    while game.active_seat and game.ply < LONGEST_GAME:
        game = _take_turn(game, PEOPLE.get(game.active_seat.name or "", 2), rng)
    if game.is_playing:
        play.resign(game.id, guest, Channel.API)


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
