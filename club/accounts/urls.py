from django.contrib.auth.views import LogoutView
from django.urls import path

from . import manifest, views
from .guests import open_to_guests

urlpatterns = [
    path("login", views.Login.as_view(), name="login"),
    path("logout", open_to_guests(LogoutView.as_view()), name="logout"),
    path("signup", views.SignUp.as_view(), name="signup"),
    path("slip/", views.slip_login, name="slip"),
    path("settings", views.Settings.as_view(), name="settings"),
    path("manifest.webmanifest", manifest.manifest, name="manifest"),
    path("password", views.ChangePassword.as_view(), name="password"),
    path("setup/<slug:code>", views.FirstOrganiser.as_view(), name="first-organiser"),
]
