"""Who is calling the API."""

from typing import Any

from django.utils import timezone
from knox.auth import TokenAuthentication
from knox.crypto import hash_token
from rest_framework.authentication import SessionAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from club.base.prepared import Lookup

from . import token_use
from .models import Token, User

_tokens = Lookup(lambda digest: Token.objects.filter(pk=digest).select_related("user").order_by())


class BearerAuthentication(TokenAuthentication):  # type: ignore[misc]
    def authenticate_credentials(self, token: bytes) -> tuple[User, Any]:
        """Knox's own would also look through the account's other tokens, on every request."""
        for record in _tokens(hash_token(token.decode())) if token.isalnum() else ():
            if record.user.is_active and (record.expiry is None or record.expiry > timezone.now()):
                token_use.note(record)
                return record.user, record
        raise AuthenticationFailed


class BrowserAuthentication(SessionAuthentication):
    def enforce_csrf(self, request: Request) -> None:
        # The check looks for form fields. Let Django do that, on a body that is kept for later.
        _ = request._request.body
        super().enforce_csrf(request._request)  # type: ignore[arg-type]


def caller(request: Any) -> User:
    """The account behind a request that has passed the login check."""
    user = request.user
    assert isinstance(user, User)
    return user
