"""Moves with their variations and notes, as plain data. It needs no Django."""
