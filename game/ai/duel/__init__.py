"""Bouts, as the computer fights them."""
