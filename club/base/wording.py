"""What an engine said, in the reader's language."""

from typing import Any

from django.utils import translation


def say(thing: Any) -> str:
    """An engine's `Words`, or the error that carries them, translated. Anything else, as text."""
    if isinstance(thing, Exception) and len(thing.args) == 1:
        thing = thing.args[0]
    # Known by their shape, as an engine can share no class with the club.
    if not (isinstance(thing, str) and hasattr(thing, "params")):
        return str(thing)
    words: Any = thing
    if words.plural:
        template = translation.ngettext(words.template, words.plural, words.params["count"])
    elif words.context:
        template = translation.pgettext(words.context, words.template)
    else:
        template = translation.gettext(words.template)
    return template % {name: say(value) for name, value in words.params.items()}
