"""Commands start quickly because of what they do not load."""

import re

import pytest

HEAVY = {"chess", "rest_framework.serializers", "drf_spectacular.openapi", "networkx", "twisted"}


@pytest.mark.slow
def test_a_small_command_loads_no_large_library(own_server):
    assert own_server.command("migrate").returncode == 0
    own_server.enrol("ana")
    own_server.environment["PYTHONPROFILEIMPORTTIME"] = "1"
    done = own_server.command("token", "ana")
    loaded = set(re.findall(r"\| +([\w.]+)$", done.stderr, re.MULTILINE))
    assert done.returncode == 0
    assert "club.accounts.services" in loaded
    assert loaded & HEAVY == set()
