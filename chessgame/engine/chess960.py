"""Telling Chess960's castling rights, which no board here can honour, from stale ordinary ones."""

KING_FILE, CORNERS = 4, {"k": 7, "q": 0}


def claims_chess960(placement: str, castling: str) -> bool:
    """Whether the rights fit some Chess960 set-up, and not the ordinary one.

    People leave KQkq in a FEN after moving a king or a rook. Such rights seldom fit any set-up.
    """
    if set(castling) & set("BCDEFGbcdefg"):
        return True
    kings: set[int] = set()
    rooks: dict[str, set[int]] = {}
    for right in castling:
        rank = placement[56:] if right.isupper() else placement[:8].swapcase()
        king, wing = rank.find("K"), right.lower()
        files = range(king + 1, 8) if wing == "k" else range(king)
        kings.add(king)
        rooks[wing] = rooks.get(wing, set(files)) & {file for file in files if rank[file] == "R"}
    # Both sides start alike, with the king between the rooks.
    if len(kings) != 1 or not kings <= set(range(1, 7)) or not all(rooks.values()):
        return False
    if kings != {KING_FILE}:
        return True
    # One right alone, with its king at home, more likely outlived a move of its rook.
    return len(castling) > 1 and any(CORNERS[wing] not in rooks[wing] for wing in rooks)
