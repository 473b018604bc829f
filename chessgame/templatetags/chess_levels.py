from django import template

from club.games.models import Game

register = template.Library()


@register.filter
def levels_that_play(game: Game) -> list[tuple[int, str]]:
    """The computers that know this game's rules."""
    computer = game.computer
    levels = computer.levels().items()
    return [(level, name) for level, name in levels if not computer.objection(level, game.options)]
