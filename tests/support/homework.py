from datetime import timedelta

from django.utils import timezone

# Nd6+ forks the king and the queen.
FORK = "2q1k3/5ppp/8/8/4N3/8/5PPP/6K1 w - - 0 1"


def give(teacher, set_id, school_class):
    due = str(timezone.now().date() + timedelta(days=3))
    return teacher.post("chess/homework", 201, set=set_id, due=due, **{"class": school_class})["id"]


def give_own_puzzle(teacher, school_class, name="Forks"):
    """The ids of the puzzle, of its set and of the homework."""
    made = {"position": FORK, "solution": ["Nd6+", "Kd7", "Nxc8"], "prompt": name}
    puzzle = teacher.post("chess/puzzles", 201, **made)["id"]
    set_id = teacher.post("chess/sets", 201, name=name, puzzles=[puzzle])["id"]
    return puzzle, set_id, give(teacher, set_id, school_class)
