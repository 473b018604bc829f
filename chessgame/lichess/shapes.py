"""Games and challenges as Lichess writes them. Positions come from the gate's views."""

from datetime import datetime

from club.accounts.models import User
from club.games import gate
from club.games.models import Game, Seat, Status
from club.games.playable import Json
from club.live.presence import is_online

from ..computer.ladder import LEVELS_2_TO_4, STEPS
from . import ratings
from .inputs import DECLINE_REASONS

COLORS = ("white", "black")
UNLIMITED = 2**31 - 1
COMPATIBLE = {"bot": True, "board": True}
# By a game's expected seconds for each side.
SPEEDS = {"ultraBullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500, "classical": 21_600}
ALL_SPEEDS = (*SPEEDS, "correspondence")
# Their characters in Lichess's icon font.
ICONS = dict(zip(ALL_SPEEDS, "\ue059\ue032\ue008\ue002\ue00a\ue019", strict=True))
STATUS_IDS = {
    "started": 20,
    "aborted": 25,
    "mate": 30,
    "resign": 31,
    "stalemate": 32,
    "draw": 34,
    "outoftime": 35,
}
ENDINGS = {
    "checkmate": "mate",
    "resignation": "resign",
    "stalemate": "stalemate",
    "timeout": "outoftime",
}


def epoch(moment: datetime) -> int:
    return int(moment.timestamp() * 1000)


def flags(**named: bool) -> Json:
    """Lichess leaves out those that are false, and BotLi looks only for the key."""
    return {name: True for name, is_set in named.items() if is_set}


def speed_of(initial: int | None, increment: int) -> str:
    expected = UNLIMITED if initial is None else initial + 40 * increment
    return next((name for name, below in SPEEDS.items() if expected < below), "correspondence")


def speed(game: Game) -> str:
    return speed_of(_initial(game), game.clock_increment)


def _initial(game: Game) -> int | None:
    """Lichess has no time odds, so a client is told the shorter time."""
    return min(game.time_odds) if game.time_odds else game.clock_initial


def _ai_level(level: int | None) -> int | None:
    """Of a step of the computer that matches its player, the level that is nearest below."""
    return 1 + sum(level >= step for step in LEVELS_2_TO_4) if level in STEPS else level


def perf(game: Game) -> Json:
    name = speed(game)
    return {"name": name[0].upper() + name[1:], "icon": ICONS[name]}


def variant(game: Game) -> Json:
    if "position" in game.options:
        return {"key": "fromPosition", "name": "From Position", "short": "FEN"}
    return {"key": "standard", "name": "Standard", "short": "Std"}


def status_of(view: Json) -> Json:
    """`status`, and `winner` if there is one."""
    if view["result"] is None:
        return {"status": "aborted" if view["status"] == Status.ABORTED else "started"}
    winners, reason = view["result"]["winners"], view["result"]["reason"]
    status = ENDINGS.get(reason, "resign" if winners else "draw")
    return {"status": status, "winner": COLORS[winners[0]]} if winners else {"status": status}


def source(game: Game) -> str:
    if any(seat.is_computer for seat in game.seating):
        return "ai"
    return "lobby" if game.is_public else "friend"


def player(game: Game, seat: Seat) -> Json:
    name = seat.name or "?"
    title = {"title": "BOT"} if seat.kind in ("bot", "computer") else {}
    level = {"aiLevel": _ai_level(seat.level)} if seat.is_computer else {}
    return {"id": name.lower(), "name": name, **title, **level, **ratings.of_seat(game, seat)}


def rating_change(seat: Seat) -> Json:
    return {} if seat.rating_change is None else {"ratingDiff": seat.rating_change}


def game_info(game: Game, user: User) -> Json:
    view = gate.view_for(game, user)
    me, other = view["you"], game.seating[1 - view["you"]]
    opponent = player(game, other)
    ending = status_of(view)
    status = ending.pop("status")
    return {
        "id": game.id,
        "gameId": game.id,
        "fullId": game.id + COLORS[me][:4],
        "color": COLORS[me],
        "fen": view["state"]["fen"],
        "lastMove": view["state"]["last_move"] or "",
        "hasMoved": game.started_at is not None and me not in game.yet_to_move,
        "isMyTurn": view["turn"] == me,
        "opponent": {
            "id": opponent["id"],
            "username": opponent["name"],
            "rating": opponent["rating"],
            **({"ai": _ai_level(other.level)} if other.is_computer else {}),
            **rating_change(other),
        },
        "rated": game.rated,
        "speed": speed(game),
        "perf": speed(game),
        "variant": variant(game),
        "source": source(game),
        "status": {"id": STATUS_IDS[status], "name": status},
        "compat": COMPATIBLE,
        "secondsLeft": (view["clocks"][me] if view["clocks"] else UNLIMITED) // 1000,
        **rating_change(game.seating[me]),
        **ending,
    }


def computer_game(game: Game, user: User) -> Json:
    """The answer to a challenge of the AI."""
    info = game_info(game, user)
    shared = ("id", "fullId", "variant", "speed", "perf", "rated", "fen", "source", "status")
    return {
        **{name: info[name] for name in shared},
        "turns": game.ply,
        "createdAt": epoch(game.created_at),
        "player": info["color"],
    }


def game_state(view: Json, moves: list[str]) -> Json:
    white, black = (min(ms, UNLIMITED) for ms in view["clocks"] or (UNLIMITED, UNLIMITED))
    increment = 1000 * (view["clock"] or {}).get("increment", 0)
    return {
        "type": "gameState",
        "moves": " ".join(moves),
        "wtime": white,
        "btime": black,
        "winc": increment,
        "binc": increment,
        **status_of(view),
        **{"wb"[offer["seat"]] + offer["type"]: True for offer in view["offers"]},
    }


def game_full(game: Game, state: Json) -> Json:
    full = {
        "type": "gameFull",
        "id": game.id,
        "variant": variant(game),
        "createdAt": epoch(game.started_at or game.created_at),
        "white": player(game, game.seating[0]),
        "black": player(game, game.seating[1]),
        "speed": speed(game),
        "perf": perf(game),
        "rated": game.rated,
        "initialFen": game.options.get("position", "startpos"),
        "state": state,
    }
    if (initial := _initial(game)) is not None:
        full["clock"] = {"initial": 1000 * initial, "increment": state["winc"]}
    if game.clock_days is not None:
        full["daysPerTurn"] = game.clock_days
    return full


def is_challenge(game: Game) -> bool:
    """An open table is a seek."""
    return not any(seat.is_open for seat in game.seating)


def challenge(game: Game, user: User, site: str) -> Json:
    """In a game that an organiser made for two others, each is challenged by the other."""
    own = game.seat_of(user)
    assert own is not None
    other = game.seating[1 - own.index]
    outgoing = game.host_id == user.pk
    sender, receiver = (own, other) if outgoing else (other, own)
    declined = game.reason == "declined" and game.ended_by == receiver.index
    ended = "declined" if declined else "canceled"
    return {
        "id": game.id,
        "url": site + game.get_absolute_url(),
        "status": "accepted" if game.started_at else "created" if game.is_waiting else ended,
        "direction": "out" if outgoing else "in",
        "challenger": _party(game, sender),
        "destUser": _party(game, receiver),
        "variant": variant(game),
        "rated": game.rated,
        "speed": speed(game),
        "perf": perf(game),
        "timeControl": _time_control(game),
        "color": COLORS[sender.index],
        "finalColor": COLORS[sender.index],
        **({"initialFen": game.options["position"]} if "position" in game.options else {}),
        **(_decline_reason(game.note) if declined else {}),
    }


def _party(game: Game, seat: Seat) -> Json:
    return player(game, seat) | flags(online=seat.user is None or is_online(seat.user))


def _time_control(game: Game) -> Json:
    if game.clock_days is not None:
        return {"type": "correspondence", "daysPerTurn": game.clock_days}
    limit, increment = _initial(game), game.clock_increment
    if limit is None:
        return {"type": "unlimited"}
    show = f"{limit / 60:.4g}+{increment}"
    return {"type": "clock", "limit": limit, "increment": increment, "show": show}


def _decline_reason(note: str) -> Json:
    key = next((key for key, text in DECLINE_REASONS.items() if text == note), "generic")
    return {"declineReason": note or DECLINE_REASONS[key], "declineReasonKey": key}
