from django.urls import path

from . import chat, play, rulings, tables, watching

urlpatterns = [
    # Routes are tried in order, and most requests are moves.
    path("games/<str:game_id>/actions", play.Actions.as_view()),
    path("turns", watching.Turns.as_view()),
    path("lobby", tables.Lobby.as_view()),
    path("opponents", tables.Opponents.as_view()),
    path("pairings", tables.Pairings.as_view()),
    path("games", tables.Games.as_view()),
    path("games/<str:game_id>", watching.OneGame.as_view()),
    path("games/<str:game_id>/moves", watching.Moves.as_view()),
    path("games/<str:game_id>/record", watching.Record.as_view()),
    path("games/<str:game_id>/log", watching.Log.as_view()),
    path("games/<str:game_id>/states", watching.States.as_view()),
    path("games/<str:game_id>/join", tables.Join.as_view()),
    path("games/<str:game_id>/decline", tables.Decline.as_view()),
    path("games/<str:game_id>/leave", tables.Leave.as_view()),
    path("games/<str:game_id>/seats/<int:seat>", tables.Refill.as_view()),
    path("games/<str:game_id>/seats/<int:seat>/remove", tables.RemoveSeat.as_view()),
    path("games/<str:game_id>/seats/<int:seat>/stand-in", tables.StandIn.as_view()),
    path("games/<str:game_id>/dismiss", tables.Dismiss.as_view()),
    path("games/<str:game_id>/rematch", tables.Rematch.as_view()),
    path("games/<str:game_id>/step", play.Step.as_view()),
    path("games/<str:game_id>/hint", play.Hint.as_view()),
    path("games/<str:game_id>/resign", play.Resign.as_view()),
    path("games/<str:game_id>/abort", play.Abort.as_view()),
    path("games/<str:game_id>/offers", play.Offers.as_view()),
    path("games/<str:game_id>/offers/<int:offer_id>/accept", play.AcceptOffer.as_view()),
    path("games/<str:game_id>/offers/<int:offer_id>/decline", play.DeclineOffer.as_view()),
    path("games/<str:game_id>/ruling", rulings.Ruling.as_view()),
    path("games/<str:game_id>/chat", chat.Chat.as_view()),
]
