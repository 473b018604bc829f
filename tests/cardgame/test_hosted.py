import html
import re
import subprocess
import sys
from hashlib import sha256

from tests.support.callers import play_moves


def test_a_draw_is_named_to_its_seat_alone_until_the_end(ana, ben):
    game = ana.create("crazy-eights", ben)
    drawn = ana.act(game, "draw")["state"]["hand"][-1]
    assert ana.moves(game)[0]["cards"] == [drawn]
    assert (ben.moves(game)[0]["count"], "cards" in ben.moves(game)[0]) == (1, False)
    ana.do(game, "resign")
    assert ben.moves(game)[0]["cards"] == [drawn]


def test_the_seed_is_256_secret_bits_that_match_the_commitment(ana, ben, cai):
    game = ana.create("crazy-eights", ben)
    assert (game["state"]["seed"], game["state"]["hands"]) == (None, None)
    assert cai.view(game)["state"]["hand"] is None
    state = ana.do(game, "abort")["state"]
    assert re.fullmatch("[0-9a-f]{64}", state["seed"])
    assert sha256(state["seed"].encode()).hexdigest() == game["state"]["commitment"]
    assert ana.create("crazy-eights", ben)["state"]["commitment"] != state["commitment"]


def test_the_deal_pages_recipe_gives_the_real_deal(ana, ben):
    game = ana.create("crazy-eights", ben)
    play_moves(game, [ana, ben], "draw")
    assert "Secret until" in ana.browser.get(f"/games/{game['id']}/deal").text
    ana.do(game, "resign")
    page = ana.browser.get(f"/games/{game['id']}/deal").text
    recipe = html.unescape(re.search(r'id="recipe">(.*?)</pre>', page, re.S)[1])
    digest, *deck = subprocess.check_output([sys.executable, "-c", recipe], text=True).split()
    state = game["state"]
    assert (digest, deck[:10:2], deck[10]) == (state["commitment"], state["hand"], state["top"])
