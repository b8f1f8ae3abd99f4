"""The GM's table, and the tools that edit a scene."""
