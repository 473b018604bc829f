import logging
import re

import pytest

from cardgame.engine import Deck
from club.server.logs import DiscreetFormatter

# From now on no game can end. PostgreSQL's error quotes the whole row.
FAULT = """
from django.db import connection, models
with connection.schema_editor() as editor:
    never = models.CheckConstraint(condition=models.Q(ended_at=None), name="never")
    Game._meta.constraints = [*Game._meta.constraints, never]
    editor.add_constraint(Game, never)
print(Game.objects.get().seed)
"""


@pytest.mark.slow
def test_no_token_seed_or_hand_reaches_the_log(own_server):
    ana, ben = own_server.start().enrol("ana", "ben")
    greeting, game = own_server.output, ana.create("crazy-eights", ben)
    held = ben.view(game)["state"]["hand"][0]
    ben.act(game, held, 409)
    ana.act(game, held, 400)
    seed = own_server.shell(FAULT).strip()
    ana.do(game, "resign", 500)
    log = own_server.output.removeprefix(greeting)
    assert "IntegrityError" in log
    assert set(re.findall(r"\w+", log)) & {seed, ana.token, *map(str, Deck())} == set()


def test_a_secret_that_an_exception_quotes_is_hidden():
    text = f"GET /setup/abc_D-1 with {'9f' * 32}\nDETAIL: Failing row contains (7H, 8C).\nMore"
    assert DiscreetFormatter().format(logging.makeLogRecord({"msg": text})) == (
        "GET /setup/[hidden] with [hidden]\nDETAIL: Failing row contains [hidden]\nMore"
    )
