"""What makes two requests the same one."""

import json
from base64 import urlsafe_b64encode
from dataclasses import dataclass, field
from hashlib import sha256
from typing import Any

from cryptography.fernet import Fernet
from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

HEADER = "Idempotency-Key"
SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


@dataclass(frozen=True)
class Key:
    """`secret` comes from the request alone, and is never stored."""

    secret: bytes = field(repr=False)
    is_form: bool

    @property
    def digest(self) -> str:
        return sha256(self.secret).hexdigest()

    @property
    def group(self) -> str:
        return f"receipt.{self.digest}"

    @property
    def cipher(self) -> Fernet:
        return Fernet(urlsafe_b64encode(self.secret))


def key_of(request: HttpRequest) -> Key | None:
    if request.method in SAFE_METHODS:
        return None
    if request.path.startswith("/api/"):
        return _of_call(request) if "HTTP_IDEMPOTENCY_KEY" in request.META else None
    return _of_form(request) if "csrfmiddlewaretoken" in request.POST else None


def _of_call(request: HttpRequest) -> Key:
    session = request.COOKIES.get(settings.SESSION_COOKIE_NAME)
    caller = request.headers.get("Authorization", session)
    body = sha256(request.body).hexdigest()
    return Key(_secret(request, caller, request.headers[HEADER], body), is_form=False)


def _of_form(request: HttpRequest) -> Key:
    """Django masks its CSRF token afresh for each page, so every form carries a key already."""
    files = []
    for name, uploads in request.FILES.lists():
        for upload in uploads:
            files.append((name, sha256(upload.read()).hexdigest()))
            upload.seek(0)
    return Key(_secret(request, list(request.POST.lists()), files), is_form=True)


def _secret(request: HttpRequest, *parts: Any) -> bytes:
    whole = json.dumps([request.method, request.get_full_path(), *parts])
    return salted_hmac("club.receipts", whole, algorithm="sha256").digest()
