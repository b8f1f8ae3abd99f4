"""What a character is, the figures derived from it, and how it is built and advanced."""
