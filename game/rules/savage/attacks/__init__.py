"""Attacks on single figures, in melee and at range."""
