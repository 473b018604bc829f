import pytest
from django.utils import timezone

from club.accounts.models import User

FULL_NAMES = {"ana": "Anastasia Petrova", "ben": "Benedict Okafor", "cai": "Caius Lindqvist"}


@pytest.fixture
def lee(account):
    """Teaches 7B, and is no organiser."""
    return account("ms.lee")


@pytest.fixture
def ray(account):
    """Teaches 8C."""
    return account("mr.ray")


@pytest.fixture
def seven(school_class, lee, ana, ben, cai):
    """The path of 7B, which has ana and ben."""
    for name, full_name in FULL_NAMES.items():
        User.objects.filter(username=name).update(full_name=full_name)
    return f"classes/{school_class('7B', lee, [ana, ben]).id}"


@pytest.fixture
def eight(school_class, ray, cai):
    """The path of 8C, which has cai."""
    return f"classes/{school_class('8C', ray, [cai]).id}"


@pytest.fixture
def arrive(db):
    def come_online(*people):
        User.objects.filter(pk__in=[each.user.pk for each in people]).update(seen_at=timezone.now())

    return come_online
