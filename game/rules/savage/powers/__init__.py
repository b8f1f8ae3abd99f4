"""Casting, maintaining and paying for powers."""
