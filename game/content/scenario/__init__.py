"""Reads a scenario, one file for each of its tables."""
