from django.apps import AppConfig


class DeskConfig(AppConfig):
    """The organiser's desk: the admin, and the commands that belong with it."""

    name = "club.desk"
