from collections.abc import Iterable
from typing import Any

from django.http import StreamingHttpResponse
from django.utils.http import content_disposition_header

from club.games import damage, gate
from club.games.models import Game, Status
from club.server.addresses import site_of
from club.tournaments.models import Pairing

from ..engine.color import SIDE_NAMES
from ..openings import opening_of
from .writing import ROSTER, game_text, start_tags, with_opening

PGN = "application/x-chess-pgn"
TERMINATIONS = {"timeout": "Time forfeit", "adjudication": "Adjudication"}


def pgn_response(request: Any, games: Iterable[Game], filename: str) -> StreamingHttpResponse:
    """One game at a time, so that an export of any size needs little memory."""
    site = site_of(request)
    # Two blank lines, as that is where berserk splits games.
    texts = damage.each(games, lambda game: write_game(game, site) + "\n\n")
    return download(texts, filename)


def download(texts: Iterable[str], filename: str) -> StreamingHttpResponse:
    disposition = content_disposition_header(True, f"{filename}.pgn")
    return StreamingHttpResponse(
        texts, content_type=f"{PGN}; charset=utf-8", headers={"Content-Disposition": disposition}
    )


def write_game(game: Game, site: str) -> str:
    tags = _imported_tags(game) if game.is_imported else _tags(game, site)
    moves = list(gate.moves(game, None))
    opening = opening_of(game.options, (move["action"] for move in moves))
    return game_text(with_opening(tags, opening) | start_tags(game.options), moves)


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
        if seat.initial:
            tags[f"{SIDE_NAMES[seat.index]}TimeControl"] = f"{seat.initial}+{game.clock_increment}"
        if seat.rating is not None:
            tags[f"{SIDE_NAMES[seat.index]}Elo"] = str(seat.rating)
        if seat.kind in ("bot", "computer"):
            tags[f"{SIDE_NAMES[seat.index]}Title"] = "BOT"
    return tags


def _imported_tags(game: Game) -> dict[str, str]:
    kept = {name: value for name, value in game.tags.items() if name not in ("FEN", "SetUp")}
    return {**ROSTER, **kept, "Result": result_of(game)}


def _round(game: Game) -> str:
    if game.tournament_id is None:
        return "-"
    return str(Pairing.objects.filter(game=game).values_list("round", flat=True).first() or "?")


def _time_control(game: Game) -> str:
    if game.time_odds:
        # The standard has no way to write two.
        return "?"
    if game.clock_days is not None:
        return f"1/{game.clock_days * 86_400}"
    return "-" if game.clock_initial is None else f"{game.clock_initial}+{game.clock_increment}"


def _termination(game: Game) -> str:
    if game.status == Status.FINISHED:
        return TERMINATIONS.get(game.reason, "Normal")
    return "Abandoned" if game.is_over else "Unterminated"
