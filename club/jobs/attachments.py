"""A job's large input and output. They are in the database, where every process can reach them."""

from .models import Attachment, Job
from .pieces import delete_some, piece

PART = 128 * 1024


def store(job: Job, name: str, data: bytes) -> None:
    """In pieces, in place of whatever an interrupted try left under this name."""
    discard(job, name)
    for start in range(0, len(data), PART):
        with piece():
            append(job, name, data[start : start + PART])


def append(job: Job, name: str, data: bytes) -> None:
    """A little more, in the caller's transaction."""
    Attachment.objects.create(job=job, name=name, data=data)


def read(job_id: int, name: str) -> bytes:
    parts = Attachment.objects.filter(job=job_id, name=name)
    return b"".join(parts.values_list("data", flat=True))


def discard(job: Job, name: str) -> None:
    while delete_some(job.attachments.filter(name=name), at_a_time=1):
        pass
