"""Private. What the computer knows of Savage Worlds in particular."""
