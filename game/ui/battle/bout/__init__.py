"""The screen for a bout, and the duel that the menu sets up."""
