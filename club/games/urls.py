from django.urls import path

from .pages import game, help, history, home, new_game, ruling

urlpatterns = [
    path("", home.home, name="home"),
    path("new/<slug:kind>", new_game.new_game, name="new-game"),
    path("games/<game_id>", game.game_page, name="game"),
    path("games/<game_id>/ruling", ruling.ruling_page, name="ruling"),
    path("history", history.history, name="history"),
    path("help", help.help_page, name="help"),
]
