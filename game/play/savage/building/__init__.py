"""Making a character in the window: what may be chosen, what it lacks, and the sheet so far."""
