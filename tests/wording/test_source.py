"""Errors are too many to render, so their sentences are checked where they are written."""

import ast
import re
from fnmatch import fnmatch

import pytest

from tests.support.server import ROOT

# Read in a terminal, or by a program.
IN_ENGLISH = (
    "*/management/*",
    "*/migrations/*",
    "club/ops/backups.py",
    "club/ops/health.py",
    "club/api/schema.py",
    "chessgame/lichess/*",
    "chessgame/puzzles/database/*",
)
ERRORS = {"Refusal", "ValidationError", "IllegalMoveError", "IllegalActionError", "Unreadable"}
TELLING = re.compile(r"messages\.\w+|.*\.(message_user|add_error)|refuse")
TRANSLATING = re.compile(r"(.*\.)?(_|n?p?gettext(_lazy)?)")
BUILDING = re.compile(r"str|.*\.(format|join|get)", re.DOTALL)
SENTENCE = re.compile(r"[A-Za-z]\S* +\S*[A-Za-z]|[A-Za-z]{2}[.?!]$|^ [a-z]|[a-z] $")


@pytest.fixture(scope="module")
def modules():
    paths = [
        path for app in ("club", "chessgame", "cardgame") for path in (ROOT / app).rglob("*.py")
    ]
    return {path.relative_to(ROOT).as_posix(): ast.parse(path.read_bytes()) for path in paths}


def of_kind(tree, kind):
    return [node for node in ast.walk(tree) if isinstance(node, kind)]


def error_classes(trees):
    """ERRORS, and all that descend from them."""
    bases = [
        (each.name, {ast.unparse(base).rpartition(".")[2] for base in each.bases})
        for tree in trees
        for each in of_kind(tree, ast.ClassDef)
    ]
    found = set(ERRORS)
    while more := {name for name, parents in bases if parents & found} - found:
        found |= more
    return found


def bare_sentences(tree, errors):
    """Those given to an error or a message, directly or through a variable of the module."""
    assigned = {}
    for assignment in of_kind(tree, ast.Assign):
        for name in (name for target in assignment.targets for name in of_kind(target, ast.Name)):
            assigned.setdefault(name.id, []).append(assignment.value)
    found = set()
    for call in of_kind(tree, ast.Call):
        called = ast.unparse(call.func)
        if errors & set(called.split(".")) or TELLING.fullmatch(called):
            for given in (*call.args, *call.keywords):
                found |= set(literals(given, assigned))
    return sorted((line, text) for line, text in found if SENTENCE.search(text))


def literals(node, assigned):
    """The strings that an expression may put into its value, outside any translation."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.lineno, node.value
    elif isinstance(node, ast.Name):
        others = {name: values for name, values in assigned.items() if name != node.id}
        for value in assigned.get(node.id, []):
            yield from literals(value, others)
    elif not isinstance(node, ast.Call) or BUILDING.fullmatch(ast.unparse(node.func)):
        for child in ast.iter_child_nodes(node):
            yield from literals(child, assigned)


def test_every_sentence_in_an_error_or_a_message_is_translated(modules):
    errors = error_classes(modules.values())
    found = [
        f"{path}:{line}: {text}"
        for path, tree in modules.items()
        if not any(fnmatch(path, pattern) for pattern in IN_ENGLISH)
        for line, text in bare_sentences(tree, errors)
    ]
    assert found == []


def test_nothing_is_filled_in_before_it_is_translated(modules):
    found = [
        f"{path}:{call.lineno}"
        for path, tree in modules.items()
        for call in of_kind(tree, ast.Call)
        if any(isinstance(given, ast.JoinedStr | ast.BinOp) for given in call.args[:1])
        and TRANSLATING.fullmatch(ast.unparse(call.func))
    ]
    assert found == []


@pytest.mark.parametrize(
    "source",
    [
        'raise Late("Too late.")',
        'raise refusals.Late.field("name", f"{name} is late.")',
        'raise serializers.ValidationError({"name": ["Too late."]})',
        'raise Late(_("Too late.") + " Try again.")',
        'detail = "Too late."\nraise Late(detail)',
        'raise Late("{} is late.".format(name))',
        'messages.success(request, "Saved.")',
    ],
)
def test_a_bare_sentence_is_found(source):
    tree = ast.parse(f"class Late(Refusal): ...\n{source}")
    assert len(bare_sentences(tree, error_classes([tree]))) == 1
