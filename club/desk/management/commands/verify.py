from typing import Any

from django.core.management import CommandError
from tqdm import tqdm

from club.base.commands import ParlourCommand
from club.games.models import Game
from club.games.verification import verify


class Command(ParlourCommand):
    help = "Replay every game through its engine, and compare with what is stored."

    def handle(self, *args: Any, **options: Any) -> None:
        ids, faults = list(Game.objects.values_list("pk", flat=True)), 0
        for game_id in tqdm(ids, unit="game"):
            # A game that ended while it was being read is read again.
            fault = verify(Game.objects.get(pk=game_id)) and verify(Game.objects.get(pk=game_id))
            if fault:
                faults += 1
                self.stdout.write(f"{game_id}: {fault}")
        if faults:
            raise CommandError(f"{faults} of {len(ids)} games differ from their replay.")
        self.stdout.write(f"All {len(ids)} games agree with their replay.")
