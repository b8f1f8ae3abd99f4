"""What each side sees, remembers and is told."""
