from django.urls import path

from . import views

urlpatterns = [
    path("bots", views.bots, name="bots"),
    path("bots/api", views.api_viewer, name="api-viewer"),
]
