from collections.abc import Iterator, Sequence


def schedule(players: Sequence[int], games_per_pairing: int) -> Iterator[tuple[int, int, int]]:
    """Round, first seat and second seat of every game, by the circle method.

    Each pair's seats alternate from one cycle to the next, and everyone's are even to within one.
    """
    circle: list[int | None] = [*players, None] if len(players) % 2 else [*players]
    *turning, fixed = circle
    size = len(turning)
    for number in range(size * games_per_pairing):
        cycle, start = divmod(number, size)
        pairs = [(turning[start], fixed) if start % 2 else (fixed, turning[start])]
        for step in range(1, size // 2 + 1):
            ahead, behind = turning[(start + step) % size], turning[(start - step) % size]
            pairs.append((ahead, behind) if step % 2 else (behind, ahead))
        for first, second in pairs:
            if first is not None and second is not None:
                yield (number + 1, second, first) if cycle % 2 else (number + 1, first, second)


def count_rounds(players: int, games_per_pairing: int) -> int:
    return (players - 1 + players % 2) * games_per_pairing
