from django.contrib import admin

from club.games.admin import GameAdmin

from .models import HostedCrazyEights

admin.site.register(HostedCrazyEights, GameAdmin)
