"""What the computer knows of Savage Worlds."""
