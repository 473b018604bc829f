"""Two games that differ only in cards that a viewer cannot see look the same to that viewer."""

import json
import random
import re
from contextlib import suppress
from dataclasses import asdict

import pytest
from django.apps import apps
from django.contrib.humanize.templatetags.humanize import NaturalTimeFormatter
from django.db import transaction
from django.db.models import F
from django.utils import timezone

from cardgame.engine import Card, CrazyEights, Deck, HouseRules
from cardgame.engine.house_rules import house_rules
from club.base.refusals import NotFound
from club.games.models import Game, Move
from club.games.sockets.game import GameSocket
from club.live import presence
from club.live.feeds.feed import FEEDS, Viewer
from club.server import push
from club.tournaments.models import Tournament
from tests.support.routes import routes

GAME_ID = "TheSame1"
# Posted to with nothing, these make something whose id would differ between the two tellings.
MAKE_NEW_IDS = "first-steps/game$|v1/chess/sets$"


def paths():
    """Every route that can be spelled out, so that a new one is covered without being listed."""
    move = Move.objects.filter(action="draw").last().pk
    for route in sorted(set(routes())):
        filled = re.sub(r"<(path:|str:)?(game_id|object_id)>", GAME_ID, route)
        filled = (
            re.sub(r"<int:(offer_id|ply|seat)>", "1", filled)
            .replace("<str:name>", "ben")
            .replace(f"move/{GAME_ID}", f"move/{move}")
        )
        if not re.search(rf"[<^(]|logout|jsi18n|schema|imports$|{MAKE_NEW_IDS}", filled):
            yield filled


def stack(monkeypatch, decks):
    monkeypatch.setattr(CrazyEights, "_fresh_deck", lambda game: Deck(decks[len(game.score_sheet)]))


class Story:
    """A few turns at a table of three, after which `viewer` tries everything."""

    def __init__(self, players, options, monkeypatch, capture):
        self.players, self.options = players, options
        self.monkeypatch, self.capture = monkeypatch, capture
        terms = {"kind": "crazy-eights", "clock": {"days": 1}, "format": "swiss"}
        terms["options"] = asdict(HouseRules()) | {"step_computer": False}
        self.cup = Tournament.objects.create(organiser=players[0].user, **terms).pk

    def tell(self, decks, viewer, choose):
        """`decks` has the order of the cards for each deal."""
        pushes, (host, *guests) = [], self.players
        stack(self.monkeypatch, decks)
        # The first telling's requests must not leave the host online for the second.
        presence._seen.clear()
        # Both are offered the same puzzles.
        random.seed(1)
        self.monkeypatch.setattr(push, "send", pushes.extend)
        with transaction.atomic():
            with self.capture(execute=True):
                game = host.create("crazy-eights", *guests, options=self.options)
                while action := choose(host.view(game)):
                    self.players[host.view(game)["turn"]].act(game, action)
            # PostgreSQL does not roll its sequences back.
            Move.objects.update(id=F("number") + 10**6)
            seen = {"pushes": json.dumps([self._own(m, viewer) for _, m in pushes if "views" in m])}
            Game.objects.update(tournament=self.cup)
            seen |= dict(self._regions(viewer))
            Game.objects.update(tournament=None)
            seen |= self._try_everything(viewer)
            stored = Game.objects.get()
            transaction.set_rollback(True)
        commitment = stored.engine.commitment
        assert not any(stored.seed in text for text in seen.values())
        return {name: text.replace(commitment, "") for name, text in seen.items()}

    def _own(self, message, viewer):
        """What the viewer's socket makes of a push."""
        socket = GameSocket()
        socket.account, socket.wants_changes = str(viewer.user.pk), True
        worded = socket._word(message)
        assert "changes" in worded
        return worded

    def _regions(self, viewer):
        """Every feed that the viewer could follow, so that a new one is covered too."""
        for name, kind in FEEDS.items():
            for key in ("", str(viewer.user.pk), self.cup):
                if kind.admits(viewer.user, key):
                    with suppress(NotFound):
                        for region in kind(key).regions(Viewer(viewer.user)):
                            yield f"{name} {region.id}", repr(region.rows)

    def _try_everything(self, viewer):
        browser, seen = viewer.browser, {}
        for path in paths():
            seen[f"GET {path}"] = _steady(browser.get(path))
            # Whatever ends the game uncovers it, rightly.
            if path.startswith("/api/") and not path.endswith(("abort", "resign")):
                seen[f"POST {path}"] = _steady(browser.post(path, {}, "application/json"))
        unplayable = set(map(str, Deck())) - set(viewer.view({"id": GAME_ID})["legal_actions"])
        for code in sorted(unplayable):
            answer = browser.post(
                f"/api/v1/games/{GAME_ID}/actions", {"action": code}, "application/json"
            )
            seen[f"play {code}"] = _steady(answer)
        return seen


def _steady(response):
    assert response.status_code != 500
    text = response.getvalue().decode()
    return f"{response.status_code} " + re.sub(r'(csrfmiddlewaretoken" value|csrf)="\w+', "", text)


@pytest.fixture
def frozen_time(monkeypatch):
    """Both tellings happen at one instant, so that no page differs by a time that it shows."""
    running, now = timezone.now, timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: now)
    monkeypatch.setattr(NaturalTimeFormatter, "string_for", lambda value: "now")
    for model in apps.get_models():
        for field in model._meta.fields:
            if field.default is running:
                monkeypatch.setitem(field.__dict__, "_get_default", lambda: now)


@pytest.mark.usefixtures("frozen_time")
@pytest.mark.parametrize(
    ("seed", "deals_over"),
    [(0, 0), *(pytest.param(*each, marks=pytest.mark.slow) for each in [(1, 0), (6, 1)])],
)
@pytest.mark.parametrize("role", ["player", "spectator", "organiser"])
def test_a_viewer_cannot_tell_two_such_games_apart(
    account, role, seed, deals_over, monkeypatch, django_capture_on_commit_callbacks
):
    rng = random.Random(seed)
    monkeypatch.setitem(Game._meta.get_field("id").__dict__, "_get_default", lambda: GAME_ID)
    players = [account(name) for name in ("ana", "ben", "cai")]
    viewer = players[0] if role == "player" else account("eye", organiser=role == "organiser")
    options = {"specials": seed == 1, "target_score": 1000 if deals_over else None}
    story = Story(players, options, monkeypatch, django_capture_on_commit_callbacks)

    # Work out a script on the engine, and note which cards it shows to the viewer.
    *earlier, deck = (rng.sample(list(Deck()), 52) for _ in range(deals_over + 1))
    stack(monkeypatch, [*earlier, deck])
    engine = CrazyEights(3, "", house_rules({"hand_size": 5, "draw_limit": None, **options}))
    opening, script = [], []
    while len(engine.score_sheet) < deals_over:
        opening.append(engine.legal_actions()[0])
        assert not engine.play(opening[-1]).reshuffled
    shown = {engine.deal.top}
    while len(script) < 10 or engine.turn != 0:
        script.append("draw" if len(script) % 3 == 1 else engine.legal_actions()[0])
        engine.play(script[-1])
    shown |= {Card.parse(action[:2]) for action in script if action != "draw"}
    shown |= set(engine.hand(0)) if role == "player" else set()
    hidden = [card for card in deck if card not in shown]
    swaps = dict(zip(hidden, hidden[1:] + hidden[:1], strict=True))

    def told(cards):
        actions = iter(opening + script)
        return story.tell([*earlier, cards], viewer, lambda view: next(actions, None))

    one, other = told(deck), told([swaps.get(card, card) for card in deck])
    assert len(hidden) > 20
    assert f"GET /api/v1/games/{GAME_ID}/moves" in one
    assert ("hands_left" in one["pushes"]) == bool(deals_over)
    assert ("data-card" in one[f"GET /games/{GAME_ID}/deal"]) == bool(deals_over)
    assert GAME_ID in one["tables watch"]
    assert GAME_ID in one["tournament playing"]
    assert [name for name in one if one[name] != other[name]] == []


def test_no_hand_shows_before_everyone_has_joined(ana, ben):
    state = ana.post("games", 201, game="crazy-eights", seats=["ana", "ben"])["state"]
    assert (state["hand"], state["top"], state["hand_sizes"]) == ([], None, [0, 0])
