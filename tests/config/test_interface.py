"""A program written against a release keeps working.

Each release adds its facts to `releases/`, and that file is never edited:

    DJANGO_SETTINGS_MODULE=tests.settings python -m tests.support.interface
"""

from pathlib import Path

import pytest

from tests.support import interface

RELEASES = sorted(Path(__file__).with_name("releases").glob("*.interface"))
THEN = ["parlour token: exists", "parlour token: argument 0 is needed"]


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_every_call_field_route_flag_and_name_of_a_release_stands(release):
    then = release.read_text("utf-8").splitlines()
    assert interface.broken(then, interface.facts()) == []


def test_a_lost_fact_is_a_break():
    assert interface.broken(THEN, THEN[1:]) == ["parlour token: exists"]


def test_a_new_demand_is_a_break_only_on_something_old():
    demands = ["parlour token: --label is needed", "parlour duel: argument 0 is needed"]
    assert interface.broken(THEN, THEN + demands) == demands[:1]


def test_a_demand_may_be_dropped():
    assert interface.broken(THEN, THEN[:1]) == []
