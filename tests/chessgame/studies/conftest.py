from pathlib import Path

import pytest

from tests.support.callers import HTTP

CASES = Path(__file__).parent / "cases"
FORKS = (CASES / "lichess.pgn").read_text()


def upload(caller, body, expect=201, to="chess/studies", **headers):
    answer = caller.client.post(f"/api/v1/{to}", body, "application/x-chess-pgn", headers=headers)
    assert answer.status_code == expect, answer.content
    return answer.json()


def forks_of(caller):
    """On a real server."""
    headers = {**caller.headers, "Content-Type": "application/x-chess-pgn"}
    url = f"{caller.server.url}/api/v1/chess/studies"
    return HTTP.post(url, content=FORKS, headers=headers).json()


def pgn_of(caller, study):
    answer = caller.client.get(f"/api/v1/chess/studies/{study['id']}/pgn")
    assert answer.status_code == 200
    return answer.getvalue().decode()


def chapter_of(study, number=1):
    return f"chess/studies/{study['id']}/chapters/{study['chapters'][number - 1]['id']}"


@pytest.fixture
def teacher(account, school_class, ana, ben):
    """Of 7B, which has ana and ben."""
    made = account("ms.lee")
    school_class("7B", made, [ana, ben])
    return made


@pytest.fixture
def forks(teacher):
    return upload(teacher, FORKS)
