from contextlib import suppress

from django.contrib.admin.models import LogEntry

from club.accounts.models import Token, User
from club.base.refusals import Refusal
from club.base.transactions import writing
from club.games import selectors
from club.games.models import Channel, ChatLine, Game, Status
from club.games.services import play, seats
from club.tournaments.models import Entrant


def remove(user: User) -> None:
    """Forget who someone was, and their bots. The rows stay, so opponents' games stay whole."""
    with writing():
        for bot in user.bots.filter(is_removed=False):
            remove(bot)
        for game in [*selectors.invitations_of(user), *selectors.live_games_of(user)]:
            # The game may have ended on time in the meantime.
            with suppress(Refusal):
                leave = seats.decline if game.is_waiting else play.resign
                leave(game.id, user, Channel.DESK)
        entries = Entrant.objects.filter(user=user)
        entries.filter(tournament__status=Status.WAITING).delete()
        entries.filter(tournament__status=Status.PLAYING).update(withdrawn=True)
        Game.objects.filter(host=user).exclude(fingerprint="").delete()
        ChatLine.objects.filter(author=user).delete()
        Token.objects.filter(user=user).delete()
        user.username, user.full_name = f"removed-{user.pk}", ""
        user.is_removed, user.is_active, user.is_organiser = True, False, False
        about = LogEntry.objects.filter(content_type__model="user", object_id=str(user.pk))
        about.update(object_repr=user.username)
        user.set_unusable_password()
        user.save()
