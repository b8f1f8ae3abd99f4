"""Finds and reads files, and reports what is wrong with them."""
