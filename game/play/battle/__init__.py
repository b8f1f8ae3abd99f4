"""Starting a battle, and playing or replaying it."""
