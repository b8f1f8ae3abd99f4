"""Private. Readers and writers of Saga d20 characters."""
