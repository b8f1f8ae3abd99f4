"""Weapons in hand, and their ammunition."""
