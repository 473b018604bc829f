from django.urls import path

from . import api, views

urlpatterns = [
    path("games/<game_id>/deal", views.check_deal, name="check-deal"),
    path("games/<game_id>/second-opinion", views.second_opinion, name="second-opinion"),
    path("api/v1/games/<str:game_id>/second-opinion", api.SecondOpinionCall.as_view()),
]
