from django.urls import path

from . import api, views

urlpatterns = [
    path("classes/enrol", views.enrol_page, name="enrol"),
    path("api/v1/enrolments", api.Enrolments.as_view()),
    path("api/v1/enrolments/preview", api.Preview.as_view()),
]
