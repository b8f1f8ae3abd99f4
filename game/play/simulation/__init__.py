"""Plays many battles with the computer on every side."""
