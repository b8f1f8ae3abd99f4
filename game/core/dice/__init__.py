"""Dice and cards: how they are written, rolled and modified, and their exact odds."""
