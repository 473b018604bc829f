"""Calling a real server as a Lichess client."""

import json
from contextlib import contextmanager

import berserk

from .callers import HTTP


def client_of(caller):
    session = berserk.TokenSession(caller.token)
    session.trust_env = False
    return berserk.Client(session, base_url=caller.server.url)


def until(stream, **wanted):
    return next(line for line in stream if wanted.items() <= line.items())


@contextmanager
def lines_of(caller, path, **form):
    """A stream that is open on entry and hung up on exit. A form is posted."""
    method, url = "POST" if form else "GET", f"{caller.server.url}/api/{path}"
    with HTTP.stream(method, url, data=form or None, headers=caller.headers) as answer:
        assert answer.status_code == 200
        yield map(json.loads, filter(None, answer.iter_lines()))
