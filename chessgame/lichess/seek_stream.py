from club.games.services import matchmaking
from club.server.lanes import in_play_lane

from .base import read_fields
from .inputs import read_terms
from .scope import check_family
from .table_stream import TableStream


class SeekStream(TableStream):
    """Quick pairing. It ends when an opponent comes."""

    async def opened(self, body: bytes) -> None:
        check_family("board", self.user)
        terms = read_terms(read_fields(body))
        clock, rated = terms["clock"], terms["rated"]
        game = await in_play_lane(matchmaking.pair, self.user, self.only_for, clock, rated)
        self.game_id = game.id
        if game.clock_initial is None:
            # Nobody waits at a screen for a correspondence game.
            await self.answer_once(200, {"id": game.id})
        else:
            await self.wait(None)
