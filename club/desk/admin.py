from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.contrib.auth.models import Group
from django.utils.translation import gettext_lazy as _

from club.accounts.models import Club, Token, User
from club.games.models import Game, Move

from .game_admin import GameAdmin
from .log_admin import ActionLogAdmin, MoveAdmin
from .people_admin import ClubAdmin, TokenAdmin, UserAdmin

admin.site.site_header = admin.site.site_title = "Parlour"
admin.site.index_title = _("Organiser’s desk")
admin.site.enable_nav_sidebar = False
admin.site.index_template = "admin/desk/index.html"

# Being an organiser is the only permission.
admin.site.unregister(Group)
admin.site.register(User, UserAdmin)
admin.site.register(Token, TokenAdmin)
admin.site.register(Club, ClubAdmin)
admin.site.register(Game, GameAdmin)
admin.site.register(Move, MoveAdmin)
admin.site.register(LogEntry, ActionLogAdmin)
