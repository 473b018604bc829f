"""An answer as a receipt keeps it: encrypted, since it may hold passwords, a token or a login."""

import json
import zlib
from typing import NamedTuple

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from club.accounts.authentication import session_user
from club.accounts.sessions import SessionStore

from .keys import Key


class Browser(NamedTuple):
    csrf: str
    session: str

    @classmethod
    def of(cls, request: HttpRequest, response: HttpResponse | None = None) -> "Browser":
        """Its cookies as it sent them, or as they are once it has had `response`."""
        cookies = {} if "Authorization" in request.headers else dict(request.COOKIES)
        if response is not None:
            cookies |= {name: cookie.value for name, cookie in response.cookies.items()}
        names = settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME
        return cls(*(cookies.get(name, "") for name in names))

    def is_logged_in(self) -> bool:
        request = HttpRequest()
        request.session = SessionStore(self.session)
        return session_user(request).is_authenticated


def seal(key: Key, request: HttpRequest, response: HttpResponse) -> bytes:
    head = {
        "status": response.status_code,
        "headers": dict(response.headers),
        "cookies": [cookie.OutputString() for cookie in response.cookies.values()],
        "browser": [Browser.of(request), Browser.of(request, response)],
    }
    return key.cipher.encrypt(zlib.compress(json.dumps(head).encode() + b"\n" + response.content))


def unseal(key: Key, request: HttpRequest, sealed: bytes) -> HttpResponse | None:
    """Only for the browser that asked, and while the login that it was left with stands."""
    line, _, content = zlib.decompress(key.cipher.decrypt(sealed)).partition(b"\n")
    head = json.loads(line)
    # A second tap on "Log in" may leave before the new cookies arrive, or after.
    before, after = (Browser(*cookies) for cookies in head["browser"])
    if Browser.of(request) not in (before, after) or (after.session and not after.is_logged_in()):
        return None
    response = HttpResponse(content, status=head["status"], headers=head["headers"])
    for cookie in head["cookies"]:
        response.cookies.load(cookie)
    return response
