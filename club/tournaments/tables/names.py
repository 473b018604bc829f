from collections import Counter
from collections.abc import Iterable

from club.accounts.full_names import Sight

from ..models import Entrant


def names_for(sight: Sight, entrants: Iterable[Entrant]) -> dict[int, str]:
    """What one reader calls each entrant, by id. Namesakes are told apart by their logins."""
    entrants = list(entrants)
    names = {each.pk: sight.full_name(each.user) or each.label for each in entrants}
    bearers = Counter(names.values())
    for each in entrants:
        if bearers[names[each.pk]] > 1:
            names[each.pk] = sight.label(each.user) or each.label
    return names
