"""Moving, running, jumping, falling and riding."""
