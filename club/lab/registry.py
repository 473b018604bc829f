"""The games that the lab plays. Only a command's own process asks, as this needs Django."""

from django.conf import settings
from django.utils.module_loading import import_string

from .errors import LabError
from .games import Json, LabGame


def game_named(slug: str) -> LabGame:
    if slug not in settings.LAB_GAMES:
        raise LabError(f"There is no game {slug!r}. Choose from {', '.join(settings.LAB_GAMES)}.")
    game: LabGame = import_string(settings.LAB_GAMES[slug])()
    return game


def checked_options(game: LabGame, given: object) -> Json:
    """With their defaults, just as a server would keep them."""
    if given == {}:
        return dict(game.usual_options)
    # Only now, as loading DRF takes longer than a short duel.
    from club.api.inputs import validate
    from club.base.refusals import Invalid

    try:
        return validate(import_string(game.options_input), given, "options")
    except Invalid as refusal:
        raise LabError(f"For {game.title}, {refusal.detail}") from None
