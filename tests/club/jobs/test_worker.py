import os
import time

import pytest

from club.jobs.worker import Worker, WorkerFailed


@pytest.mark.parametrize(
    ("function", "argument", "timeout", "cause"),
    [(os._exit, 1, 20, "died"), (time.sleep, 60, 0.2, "hung"), (int, "7H", 20, "ValueError")],
)
def test_a_worker_survives_any_failure(function, argument, timeout, cause):
    worker = Worker()
    with pytest.raises(WorkerFailed, match=cause) as failure:
        worker.run(function, argument, timeout=timeout)
    assert "7H" not in str(failure.value)
    assert worker.run(abs, -3, timeout=20) == 3
    worker.stop()
