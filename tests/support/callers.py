"""Calling the API as someone, in this process or on a real server."""

import json

import httpx
from django.test import Client
from websockets.sync.client import connect

PASSWORD = "a long enough password"


class Caller:
    """`get` and `post` give the JSON answer, and fail unless its status is `expect`."""

    name: str

    def get(self, path, /, expect=200, **query):
        return self._checked(self._send("GET", f"/api/v1/{path}", query, None), expect)

    def post(self, path, /, expect=200, **data):
        return self._checked(self._send("POST", f"/api/v1/{path}", {}, json.dumps(data)), expect)

    def create(self, game, *others, **more):
        """A game with this caller first, which the other callers have joined."""
        seats = [getattr(seat, "name", seat) for seat in (self, *others)]
        view = self.post("games", 201, game=game, seats=seats, **more)
        for other in others:
            if isinstance(other, Caller):
                other.post(f"games/{view['id']}/join")
        return self.view(view)

    def view(self, game):
        return self.get(f"games/{game['id']}")

    def act(self, game, action, expect=200, **more):
        return self.post(f"games/{game['id']}/actions", expect, action=action, **more)

    def do(self, game, call, expect=200, **data):
        return self.post(f"games/{game['id']}/{call}", expect, **data)

    def moves(self, game):
        return self.get(f"games/{game['id']}/moves")["results"]

    def _checked(self, response, expect):
        body = response.getvalue() if hasattr(response, "getvalue") else response.content
        assert response.status_code == expect, body
        return json.loads(body)


class LocalCaller(Caller):
    def __init__(self, user, token):
        self.user, self.name, self.token = user, user.username, token
        self.client = Client(headers={"Authorization": f"Bearer {token}"})

    @property
    def browser(self):
        client = Client()
        client.force_login(self.user, "django.contrib.auth.backends.ModelBackend")
        return client

    def _send(self, method, path, query, body):
        return self.client.generic(method, path, body or "", "application/json", query_params=query)


class RemoteCaller(Caller):
    def __init__(self, server, name, token, session):
        self.server, self.name, self.token, self.session = server, name, token, session
        self.headers = {"Authorization": f"Bearer {token}"}

    def socket(self, path):
        return open_socket(self.server, path, self.headers)

    def _send(self, method, path, query, body):
        url = self.server.url + path
        return HTTP.request(method, url, params=query or None, content=body, headers=self.headers)


HTTP = httpx.Client(timeout=40, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


def open_socket(server, path, headers):
    url = f"{server.url.replace('http', 'ws', 1)}/ws/{path}"
    return connect(url, additional_headers=headers, proxy=None)


def next_message(socket, timeout=10):
    return json.loads(socket.recv(timeout))


def play_moves(game, players, moves):
    """Play each move as whichever of the players is to act, and return the last view."""
    view = players[0].view(game)
    for move in moves.split():
        view = players[view["turn"]].act(game, move)
    return view
