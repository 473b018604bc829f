"""The faces in `static/club/faces`. People choose an animal; only programs look like robots."""

from django.utils.translation import pgettext_lazy
from django_stubs_ext import StrOrPromise

ANIMALS = {
    "fox": pgettext_lazy("a face", "Fox"),
    "panda": pgettext_lazy("a face", "Panda"),
    "owl": pgettext_lazy("a face", "Owl"),
    "frog": pgettext_lazy("a face", "Frog"),
    "cat": pgettext_lazy("a face", "Cat"),
    "bear": pgettext_lazy("a face", "Bear"),
    "rabbit": pgettext_lazy("a face", "Rabbit"),
    "lion": pgettext_lazy("a face", "Lion"),
    "penguin": pgettext_lazy("a face", "Penguin"),
    "pig": pgettext_lazy("a face", "Pig"),
    "dog": pgettext_lazy("a face", "Dog"),
    "koala": pgettext_lazy("a face", "Koala"),
    "tiger": pgettext_lazy("a face", "Tiger"),
    "monkey": pgettext_lazy("a face", "Monkey"),
    "chick": pgettext_lazy("a face", "Chick"),
    "mouse": pgettext_lazy("a face", "Mouse"),
    "octopus": pgettext_lazy("a face", "Octopus"),
    "elephant": pgettext_lazy("a face", "Elephant"),
}
# With a capital, each is also the name of a computer at a table.
ROBOTS = ("bolt", "gizmo", "pixel", "rusty", "turbo", "widget")


def animals() -> list[tuple[str, StrOrPromise]]:
    return list(ANIMALS.items())
