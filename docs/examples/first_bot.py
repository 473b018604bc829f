"""A whole Parlour bot. It takes every invitation, and plays either game at random."""

import http.client
import json
import os
import random
import time
import urllib.request


def call(path, data=None):
    url = os.environ.get("PARLOUR_URL", "http://127.0.0.1:8000") + "/api/v1" + path
    headers = {"Authorization": "Bearer " + os.environ["PARLOUR_TOKEN"]}
    body = None if data is None else json.dumps(data).encode()
    return json.load(urllib.request.urlopen(urllib.request.Request(url, body, headers), timeout=60))


def choose(game):
    return random.choice(game["legal_actions"])  # Your ideas go here.


print("Playing as", call("/me")["name"])
while True:
    try:
        waiting = call("/turns?wait=30&invitations=true")
        for game in waiting["invitations"]:
            call(f"/games/{game['id']}/join", {})
        for game in waiting["results"]:
            move = {"action": choose(game), "version": game["version"]}
            call(f"/games/{game['id']}/actions", move)
    except (OSError, http.client.HTTPException) as error:  # A refusal, or the server is away.
        print(error.read().decode() if hasattr(error, "read") else error)
        time.sleep(1)
