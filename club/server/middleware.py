from typing import Any

from csp.middleware import CSPMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.http import HttpRequest
from django.utils import translation
from django.utils.deprecation import MiddlewareMixin

from .language import language_of


class Language(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> None:
        translation.activate(language_of(request))


class ForPages(MiddlewareMixin):
    """Middleware that only pages need, and that would cost every move something."""

    def __call__(self, request: HttpRequest) -> Any:
        if request.path.startswith("/api/"):
            return self.get_response(request)
        return super().__call__(request)


class ContentPolicy(ForPages, CSPMiddleware):
    pass


class Messages(ForPages, MessageMiddleware):
    pass
