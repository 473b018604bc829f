"""Middleware that only pages need, and that would cost every move something."""

from typing import Any

from csp.middleware import CSPMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.http import HttpRequest
from django.utils.deprecation import MiddlewareMixin


class ForPages(MiddlewareMixin):
    def __call__(self, request: HttpRequest) -> Any:
        if request.path.startswith("/api/"):
            return self.get_response(request)
        return super().__call__(request)


class ContentPolicy(ForPages, CSPMiddleware):
    pass


class Messages(ForPages, MessageMiddleware):
    pass
