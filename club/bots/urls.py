from django.urls import path

from . import views

urlpatterns = [
    path("bots", views.bots, name="bots"),
    path("bots/guide", views.guide, name="bot-guide"),
    path("bots/starters/<str:starter>", views.starter, name="bot-starter"),
    path("bots/api", views.api_viewer, name="api-viewer"),
]
