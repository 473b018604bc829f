"""Simulated browsers. `tests/browser/test_requests.py` holds them to what Chromium does."""
