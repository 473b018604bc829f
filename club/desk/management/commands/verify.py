from typing import Any

from django.core.management import CommandError
from tqdm import tqdm

from club.base.commands import ParlourCommand
from club.desk.checking import fault_of
from club.games.models import Game


class Command(ParlourCommand):
    help = "Replay every game through its engine, and compare with what is stored."

    def handle(self, *args: Any, **options: Any) -> None:
        ids, faults = list(Game.objects.values_list("pk", flat=True)), 0
        for game_id in tqdm(ids, unit="game"):
            if fault := fault_of(game_id):
                faults += 1
                self.stdout.write(f"{game_id}: {fault}")
        if faults:
            raise CommandError(f"{faults} of {len(ids)} games differ from their replay.")
        self.stdout.write(f"All {len(ids)} games agree with their replay.")
