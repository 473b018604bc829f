from dataclasses import astuple, dataclass


class LabError(Exception):
    """Why the lab cannot go on, in one line. It is never charged to a bot."""


@dataclass
class Fault(Exception):
    """What a bot did to lose a game."""

    # start, crash, illegal, time, hang or memory.
    kind: str
    # One line, to follow the bot's name.
    message: str
    traceback: str = ""
    # The end of what it had printed in that game.
    printed: str = ""

    def __reduce__(self) -> tuple[type, tuple[str, ...]]:
        return type(self), astuple(self)

    @property
    def sort(self) -> tuple[str, str]:
        """Equal for the faults that one mistake makes, whatever values they name."""
        return self.kind, self.message.rpartition(" in line ")[2] if self.traceback else ""


class Killed(Fault):
    """By a signal that the lab did not send. A machine that is short of memory does that."""
