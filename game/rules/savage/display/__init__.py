"""How Savage Worlds describes a figure to the screen and the commands."""
