"""The panels around the battle map."""
