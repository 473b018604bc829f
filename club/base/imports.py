from typing import Any

from django.utils.module_loading import import_string


def on_first_use(path: str, *, made: bool = False) -> Any:
    """A class attribute that is imported when it is first read, and if `made` is then called.

    Every command loads the models. Few need DRF or a computer, which take longer than all the rest.
    """
    return _Attribute(path, made)


class _Attribute:
    def __init__(self, path: str, made: bool) -> None:
        self.path, self.made = path, made

    def __set_name__(self, owner: type, name: str) -> None:
        self.owner, self.name = owner, name

    def __get__(self, instance: object, owner: type) -> Any:
        found = import_string(self.path)
        setattr(self.owner, self.name, value := found() if self.made else found)
        return value
