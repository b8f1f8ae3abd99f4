"""Saga d20, as the computer plays it."""
