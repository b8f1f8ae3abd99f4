"""Private. Steps, decisions, events and modifiers; knows no rule set."""
