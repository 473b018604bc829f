from django.apps import AppConfig


class AnalysisConfig(AppConfig):
    name = "chessgame.analysis"
