"""Saga d20 character sheets, and editing them."""
