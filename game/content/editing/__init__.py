"""A scenario being edited on the GM's table."""
