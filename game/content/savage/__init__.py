"""Reads and writes Savage Worlds characters, warbands and campaigns."""
