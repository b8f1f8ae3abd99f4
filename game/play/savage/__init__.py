"""Savage Worlds outside a battle: building characters, skirmishes and campaigns."""
