"""Dice and cards that are rolled at the table and typed in."""
