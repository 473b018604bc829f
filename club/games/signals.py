"""Sent inside the transaction, with the locked and saved `game`, for apps that build on games."""

from django.dispatch import Signal

started = Signal()
# It has ended, or an organiser has changed how.
settled = Signal()
