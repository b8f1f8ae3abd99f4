"""Attacks on one figure or an area."""
