"""Characters from other books and tools, and back out as a stat block."""
