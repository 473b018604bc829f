"""The scripts' sentences, as a static file for each language."""

from django.conf import settings
from django.http import HttpRequest
from django.utils import translation
from django.views.i18n import JavaScriptCatalog


def static_files() -> dict[str, bytes]:
    files = {}
    for code, _ in settings.LANGUAGES:
        with translation.override(code):
            script = JavaScriptCatalog().get(HttpRequest(), packages="club")
        files[f"club/words/{code}.js"] = script.content
    return files
