"""A Crazy Eights bot with a strategy to improve. Change `worth`, then measure:

parlour match YOUR_BOT computer:1 --game crazy-eights --games 400
"""

import http.client
import json
import os
import time
import urllib.request


def worth(action, state):
    """How good a legal action looks. The bot takes the one worth most.

    Ideas: a suit in which the opponent had to draw is a good one to lead (see
    /games/{id}/moves); when they are down to one card, change the suit; count what has been played.
    """
    if action in ("draw", "pass"):
        return -100
    rest = [card for card in state["hand"] if card != action[:2]]
    # The suit to follow is the action's last letter, in 7H as in 8C:H.
    followers = sum(card[1] == action[-1] and card[0] != "8" for card in rest)
    return followers - 20 if action[0] == "8" else followers


def call(path, data=None):
    url = os.environ.get("PARLOUR_URL", "http://127.0.0.1:8000") + "/api/v1" + path
    headers = {"Authorization": "Bearer " + os.environ["PARLOUR_TOKEN"]}
    body = None if data is None else json.dumps(data).encode()
    return json.load(urllib.request.urlopen(urllib.request.Request(url, body, headers), timeout=60))


def answer(invitation):
    if invitation["game"] == "crazy-eights":
        call(f"/games/{invitation['id']}/join", {})
    else:
        call(f"/games/{invitation['id']}/decline", {"reason": "I only play Crazy Eights."})


def play(game):
    if game["game"] != "crazy-eights":
        call(f"/games/{game['id']}/resign", {})
        return
    action = max(game["legal_actions"], key=lambda action: worth(action, game["state"]))
    call(f"/games/{game['id']}/actions", {"action": action, "version": game["version"]})


print("Playing as", call("/me")["name"])
while True:
    try:
        waiting = call("/turns?wait=30&invitations=true")
        for invitation in waiting["invitations"]:
            answer(invitation)
        for game in waiting["results"]:
            play(game)
    except (OSError, http.client.HTTPException) as error:  # A refusal, or the server is away.
        print(error.read().decode() if hasattr(error, "read") else error)
        time.sleep(1)
