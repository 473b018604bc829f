"""The opponent that matches its player: fine steps, from below level 1 up to level 4."""

from .levels import LEVELS, Level
from .search import Limits

# Step 1 is level 101, so that the levels keep their numbers.
FIRST_STEP = 101
# The steps that are about as strong as those.
LEVELS_2_TO_4 = (111, 117, 125)

# For each step: its noise, its hastiness, and the positions that it searches. The first pass of
# a search always finishes, so 0 is one move ahead. `benchmarks.ladder` measures the gaps.
_STEPS = (
    (250, 0.95, 0),
    (205, 0.87, 0),
    (168, 0.79, 0),
    (144, 0.7, 0),
    (123, 0.61, 0),
    (108, 0.51, 0),
    (94, 0.41, 0),
    (81, 0.34, 0),
    (69, 0.26, 0),
    (59, 0.2, 0),
    (50, 0.15, 0),
    (44, 0.11, 0),
    (37, 0.071, 0),
    (33, 0.05, 120),
    (29, 0.036, 190),
    (28, 0.031, 250),
    (25, 0.021, 310),
    (22, 0.013, 440),
    (19, 0.0085, 570),
    (16, 0.0055, 700),
    (14, 0.0035, 830),
    (12, 0.0022, 1080),
    (10, 0, 1400),
    (8, 0, 1910),
    (6, 0, 2500),
)


def _step(noise: int, hastiness: float, nodes: int) -> Level:
    seconds = LEVELS[4].limits.seconds
    limits = Limits(seconds, nodes=nodes) if nodes else Limits(seconds, depth=1)
    return Level("", limits, noise, hastiness)


STEPS = {level: _step(*row) for level, row in enumerate(_STEPS, FIRST_STEP)}
