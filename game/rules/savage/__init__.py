"""The Savage Worlds rules."""
