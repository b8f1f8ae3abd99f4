"""Reads and writes Saga d20 characters."""
