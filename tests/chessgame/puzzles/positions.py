from chessgame.tactics.solutions import Tactic

# After ...Qc8, Nd6+ forks the king and the queen.
FORK = Tactic("4k3/2q2ppp/8/8/4N3/8/5PPP/R5K1 b - - 0 1", ("c7c8", "e4d6", "e8d7", "d6c8"))
# After ...Rc7, Ra8+ mates in two, and Re8 at once.
BACK_RANK = Tactic("2r3k1/5ppp/8/8/8/8/5PPP/R3R1K1 b - - 0 1", ("c8c7", "a1a8", "c7c8", "a8c8"))
TWO_MATES = Tactic("6k1/5ppp/8/8/8/8/5PPP/R3R1K1 w - - 0 1", ("a1a8",), has_lead_in=False)


def id_of(path):
    return int(path.rpartition("/")[2])


def attempt(caller, path, moves, expect=200):
    return caller.post(f"{path}/attempts", expect, moves=moves.split())
