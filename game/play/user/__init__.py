"""The user's folder, and the files that the window writes there."""
