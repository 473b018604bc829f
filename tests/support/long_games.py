"""Games of many moves, really played through the services."""

import random

import chess

from club.games.models import Channel, Game
from club.games.services import play


def long_chess_game(white, black, plies):
    rng, board = random.Random(1), chess.Board()
    while len(board.move_stack) < plies:
        moves = list(board.legal_moves)
        # Captures and pawn moves are saved up, to keep the fifty-move rule away.
        thrifty = [move for move in moves if board.is_zeroing(move) == (board.halfmove_clock > 40)]
        board.push(rng.choice(thrifty or moves))
        if board.is_game_over() or board.is_repetition():
            board.pop()
    game, actions = white.create("chess", black), (move.uci() for move in board.move_stack)
    return _played(white, game, plies, lambda stored: next(actions))


def long_card_game(host, guest, plies):
    game = host.create("crazy-eights", guest, options={"target_score": 1000})
    return _played(host, game, plies, lambda stored: stored.legal_actions()[0])


def _played(host, game, plies, choose):
    stored = Game.objects.get(pk=game["id"])
    for _ in range(plies):
        stored = play.act(stored.id, stored.active_seat, choose(stored), None, Channel.API)
    return host.view(game)
