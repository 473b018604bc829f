import pytest

from club.base.prepared import Lookup
from club.games.models import Seat


@pytest.mark.parametrize("constant", [-1, 1, 2])
def test_a_constant_is_never_taken_for_the_key(ana, ben, chess, constant):
    Seat.objects.update(rating_change=constant)
    lookup = Lookup(lambda key: Seat.objects.filter(rating_change=constant, user=key))
    assert [seat.user for seat in lookup(ben.user.pk)] == [ben.user]
