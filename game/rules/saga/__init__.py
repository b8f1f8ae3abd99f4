"""The Saga d20 rules."""
