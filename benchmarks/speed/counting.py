"""The `parlour` command, with its queries counted in a file that the driver can read."""

import mmap
import os
from pathlib import Path
from typing import Any

from ..live import Live


def queries_of(server: Live) -> int:
    return int.from_bytes(Path(server.environment["PARLOUR_DATA_DIR"], "queries").read_bytes())


if __name__ == "__main__":
    from django.db.backends.utils import CursorWrapper

    from config.cli import main

    with Path(os.environ["PARLOUR_DATA_DIR"], "queries").open("a+b") as file:
        file.truncate(8)
        count = mmap.mmap(file.fileno(), 8)
    execute = CursorWrapper.execute

    def counted(*args: Any, **kwargs: Any) -> Any:
        count[:] = (int.from_bytes(count[:]) + 1).to_bytes(8)
        return execute(*args, **kwargs)

    CursorWrapper.execute = counted  # type: ignore[method-assign]
    main()
