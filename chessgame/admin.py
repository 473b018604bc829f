from django.contrib import admin

from club.games.admin import GameAdmin

from .models import HostedChess

admin.site.register(HostedChess, GameAdmin)
