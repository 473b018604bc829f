"""Random trees made by python-chess, and a form in which two programs' trees compare."""

import io
import re

import chess
import chess.pgn

STARTS = [
    chess.STARTING_FEN,
    "r3k2r/ppp1qppp/2n2n2/3pP3/8/2N2N2/PPPQ1PPP/R3K2R w KQkq d6 0 9",
    "4k3/1P4P1/8/8/8/8/1p4p1/4K3 b - - 3 57",
]
WORDS = [
    *("a fork", "Nf3", "1-0", "(or so)", "12... Qxd5!?", '"quoted"', "<b>bold</b>", "50%", "$3"),
    *("; no", "[1]", "Läufer", "конь", "♘", "\\", "*", "=1+1", "\n", "\n\n"),
]
COLOURS = {"green": "G", "red": "R", "yellow": "Y", "blue": "B"}
DRAWINGS = re.compile(r"\[%c(?:al|sl) [^\]]*\]")


def random_game(rng, size=60):
    game = chess.pgn.Game()
    game.setup(rng.choice(STARTS))
    nodes = [game]
    annotate(rng, game)
    for _ in range(rng.randrange(size)):
        parent = nodes[-1] if rng.random() < 0.6 else rng.choice(nodes)
        board = parent.board()
        moves = sorted(board.legal_moves, key=str)
        moves += [chess.Move.null()] * (not board.is_check())
        if unplayed := [move for move in moves if not parent.has_variation(move)]:
            node = parent.add_variation(rng.choice(unplayed))
            node.nags.update(rng.sample(range(1, 256), rng.choice([0, 0, 0, 1, 3])))
            if node.starts_variation() and rng.random() < 0.3:
                node.starting_comments = [random_text(rng)]
            annotate(rng, node)
            nodes.append(node)
    return game


def random_text(rng):
    return " ".join(["Here", *rng.choices(WORDS, k=rng.randrange(12)), "so."])


def annotate(rng, node):
    if rng.random() < 0.3:
        node.comments = [random_text(rng)]
    if rng.random() < 0.2:
        ends = {(rng.randrange(64), rng.randrange(64)) for _ in range(3)}
        ends.add((square := rng.randrange(64), square))
        colours = sorted(COLOURS)
        node.set_arrows(chess.pgn.Arrow(*each, color=rng.choice(colours)) for each in sorted(ends))


def _words(text):
    return " ".join(DRAWINGS.sub(" ", text).split())


def theirs(game):
    """Each node in order: its path, FEN, SAN, comments, glyphs and shapes."""
    found, waiting = [], [(game, ())]
    while waiting:
        node, path = waiting.pop()
        san, before = (node.san(), " ".join(node.starting_comments)) if path else ("", "")
        notes = _words(before), _words(" ".join(node.comments)), sorted(node.nags)
        shapes = sorted(arrow.pgn() for arrow in node.arrows())
        found.append((path, node.board().fen(), san, *notes, shapes))
        waiting += [(each, (*path, each.move.uci())) for each in reversed(node.variations)]
    return found


def ours(nodes):
    found = []
    for node in nodes:
        path = (*found[node["parent"]][0], node["uci"]) if "parent" in node else ()
        notes = [_words(node.get(name, "")) for name in ("before", "comment")]
        notes += [sorted(node.get(name, [])) for name in ("glyphs", "shapes")]
        found.append((path, node["fen"], node.get("san", ""), *notes))
    return found


def games_in(text):
    file, games = io.StringIO(text), []
    while game := chess.pgn.read_game(file):
        assert game.errors == []
        games.append(game)
    return games
