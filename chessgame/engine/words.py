"""English that can be said again in a reader's language, with no Django here.

The functions have Django's names, so that `makemessages` finds what they are given. The games share
no module, so each engine has this one.
"""


class Words(str):
    """The English text, which remembers what it was made from."""

    template: str
    params: dict[str, object]
    context: str | None = None
    plural: str | None = None


def gettext_lazy(template: str, /, **params: object) -> Words:
    words = Words(template % params)
    words.template, words.params = template, params
    return words


def ngettext_lazy(singular: str, plural: str, /, count: int, **params: object) -> Words:
    words = gettext_lazy(singular if count == 1 else plural, count=count, **params)
    words.template, words.plural = singular, plural
    return words


def pgettext_lazy(context: str, template: str, /, **params: object) -> Words:
    words = gettext_lazy(template, **params)
    words.context = context
    return words
