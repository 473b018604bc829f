from django.contrib import admin

from club.desk.game_admin import GameAdmin

from .models import HostedCrazyEights

admin.site.register(HostedCrazyEights, GameAdmin)
