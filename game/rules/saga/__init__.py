"""Private. The Saga d20 rules, one file a topic."""
