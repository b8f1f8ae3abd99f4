"""Private. The Savage Worlds rules, one file a topic."""
