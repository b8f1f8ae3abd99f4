"""The rule sets, and the tactics that they share."""
