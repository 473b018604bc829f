from django.contrib.auth.views import LogoutView
from django.urls import path

from . import views

urlpatterns = [
    path("login", views.Login.as_view(), name="login"),
    path("logout", LogoutView.as_view(), name="logout"),
    path("signup", views.SignUp.as_view(), name="signup"),
    path("password", views.ChangePassword.as_view(), name="password"),
    path("setup/<slug:code>", views.FirstOrganiser.as_view(), name="first-organiser"),
]
