"""Saved battles: their format, autosaves, the list of saves, and finding a moved map."""
