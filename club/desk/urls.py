from django.contrib import admin
from django.urls import path

from club.classes.lists.views import enrol_page

from . import views

for_organisers = admin.site.admin_view

urlpatterns = [
    path("pause", for_organisers(views.pause), name="pause"),
    path("first-steps", for_organisers(views.put_away_first_steps), name="put-away-first-steps"),
    # Its earlier address. A redirect would not do for a script that fetches its CSRF token here.
    path("enrol", for_organisers(enrol_page)),
    path("jobs/<slug:key>", for_organisers(views.job_page), name="job"),
    path("join", for_organisers(views.join_page), name="join-page"),
    path("join.svg", for_organisers(views.join_code), name="join-code"),
]
