"""The editor of Saga d20 characters."""
