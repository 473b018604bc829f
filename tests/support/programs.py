import os
import shutil

import pytest


def need(name, *other_places):
    """The path of an outside program. Without it a test is skipped, but never in CI."""
    path = next(filter(None, map(shutil.which, (name, *other_places))), None)
    if path is None:
        reason = f"{name} is not installed, or not on the PATH."
        pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
    return path
