"""Dice, odds and geometry. Nothing here knows of battles."""
