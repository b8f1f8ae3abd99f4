"""What a Saga character is, and the numbers derived from it."""
