"""The shipped and the user's entries, found by id or name."""
