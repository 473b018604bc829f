"""Squares as indices in reading order: a8 is 0, h8 is 7, h1 is 63."""

from .point import ChessboardPoint

Direction = tuple[int, int]

POINTS = tuple(ChessboardPoint(x, y) for x in range(8) for y in range(8))
NAMES = tuple(f"{file}{rank}" for rank in "87654321" for file in "abcdefgh")
SQUARES = {name: square for square, name in enumerate(NAMES)}

STRAIGHT = ((-1, 0), (0, -1), (0, 1), (1, 0))
DIAGONAL = ((-1, -1), (-1, 1), (1, -1), (1, 1))
LEAPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def square_at(point: ChessboardPoint) -> int:
    return point.x * 8 + point.y


def shade(square: int) -> int:
    """0 for a light square, 1 for a dark one."""
    return (square // 8 + square % 8) % 2


def walk(square: int, direction: Direction, steps: int) -> tuple[int, ...]:
    """The squares met in at most `steps` steps, up to the edge of the board."""
    dx, dy = direction
    points = (POINTS[square].offset(dx * step, dy * step) for step in range(1, steps + 1))
    return tuple(square_at(point) for point in points if point)
