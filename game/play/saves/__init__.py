"""Saved battles."""
