"""Damage, Wounds and Fatigue, and recovering from them."""
