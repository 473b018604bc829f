"""For apps that keep something of a person's."""

from django.dispatch import Signal

# Sent inside the transaction that removes the `user`. Long work belongs in a job.
removed = Signal()
