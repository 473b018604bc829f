import textwrap
from collections.abc import Iterable, Iterator
from typing import Any

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from club.games import damage, gate
from club.games.models import Game, Status
from club.games.playable import Json
from club.server.addresses import site_of
from club.tournaments.models import Pairing

from ..engine.color import SIDE_NAMES
from ..engine.fen import read_fen

PGN = "application/x-chess-pgn"
TERMINATIONS = {"timeout": "Time forfeit", "adjudication": "Adjudication"}
# Stands for the spaces at which a line must not be broken.
GLUE = "\0"


def pgn_response(request: Any, games: Iterable[Game], filename: str) -> StreamingHttpResponse:
    """One game at a time, so that an export of any size needs little memory."""
    site = site_of(request)
    # Two blank lines, as that is where berserk splits games.
    texts = damage.each(games, lambda game: write_game(game, site) + "\n\n")
    disposition = content_disposition_header(True, f"{filename}.pgn")
    return StreamingHttpResponse(
        texts, content_type=f"{PGN}; charset=utf-8", headers={"Content-Disposition": disposition}
    )


def write_game(game: Game, site: str) -> str:
    tags = (_imported_tags(game) if game.is_imported else _tags(game, site)) | _start_tags(game)
    words = [*_movetext(game.options.get("position"), gate.moves(game, None)), tags["Result"]]
    lines = textwrap.wrap(" ".join(words), 79, break_long_words=False, break_on_hyphens=False)
    head = "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())
    return head + "\n" + "\n".join(lines).replace(GLUE, " ") + "\n"


def result_of(game: Game) -> str:
    if game.status != Status.FINISHED:
        return "*"
    white, black = game.seating
    return "1-0" if white.won else "0-1" if black.won else "1/2-1/2"


def _tags(game: Game, site: str) -> dict[str, str]:
    began = game.started_at or game.created_at
    tags = {
        "Event": str(game.tournament or ("Rated game" if game.rated else "Casual game")),
        "Site": site + game.get_absolute_url(),
        "Date": f"{began:%Y.%m.%d}",
        "Round": _round(game),
        "White": game.seating[0].name or "?",
        "Black": game.seating[1].name or "?",
        "Result": result_of(game),
        "GameId": game.id,
        "UTCDate": f"{began:%Y.%m.%d}",
        "UTCTime": f"{began:%H:%M:%S}",
        "TimeControl": _time_control(game),
        "Termination": _termination(game),
    }
    for seat in game.seating:
        if seat.rating is not None:
            tags[f"{SIDE_NAMES[seat.index]}Elo"] = str(seat.rating)
        if seat.kind in ("bot", "computer"):
            tags[f"{SIDE_NAMES[seat.index]}Title"] = "BOT"
    return tags


def _imported_tags(game: Game) -> dict[str, str]:
    roster = dict.fromkeys(("Event", "Site", "Date", "Round", "White", "Black", "Result"), "?")
    kept = {name: value for name, value in game.tags.items() if name not in ("FEN", "SetUp")}
    return {**roster, "Date": "????.??.??", **kept, "Result": result_of(game)}


def _start_tags(game: Game) -> dict[str, str]:
    tags = {}
    if game.options["rules"] == "classroom":
        tags["Variant"] = "Classroom"
    if position := game.options.get("position"):
        tags |= {"SetUp": "1", "FEN": position}
    return tags


def _round(game: Game) -> str:
    if game.tournament_id is None:
        return "-"
    return str(Pairing.objects.filter(game=game).values_list("round", flat=True).first() or "?")


def _time_control(game: Game) -> str:
    if game.clock_days is not None:
        return f"1/{game.clock_days * 86_400}"
    return "-" if game.clock_initial is None else f"{game.clock_initial}+{game.clock_increment}"


def _termination(game: Game) -> str:
    if game.status == Status.FINISHED:
        return TERMINATIONS.get(game.reason, "Normal")
    return "Abandoned" if game.is_over else "Unterminated"


def _movetext(fen: str | None, moves: Iterable[Json]) -> Iterator[str]:
    start = read_fen(fen) if fen else None
    ply = 2 * (start.fullmove_number - 1) + start.side if start else 0
    interrupted = True
    for move in moves:
        number, black = divmod(ply, 2)
        prefix = f"{number + 1}{'...' if black else '.'}{GLUE}" if interrupted or not black else ""
        yield prefix + move["san"]
        if interrupted := move["clock"] is not None:
            yield f"{{ [%clk {_clock(move['clock'])}] }}".replace(" ", GLUE)
        ply += 1


def _clock(milliseconds: int) -> str:
    minutes, tenths = divmod(milliseconds // 100, 600)
    return f"{minutes // 60}:{minutes % 60:02}:{tenths // 10:02}.{tenths % 10}".removesuffix(".0")


def _escaped(value: str) -> str:
    return " ".join(value.split()).replace("\\", "\\\\").replace('"', '\\"')
