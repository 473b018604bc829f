from django.urls import path

from . import views

urlpatterns = [path("games/<game_id>/deal", views.check_deal, name="check-deal")]
