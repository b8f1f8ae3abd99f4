"""Healing and rest after a fight, and what lasts until the next."""
