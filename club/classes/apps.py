from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "club.classes"
