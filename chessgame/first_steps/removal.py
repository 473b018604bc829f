from typing import Any

from club.accounts.models import User

from .models import DoneStep


def forget(user: User, **kwargs: Any) -> None:
    DoneStep.objects.filter(user=user).delete()
