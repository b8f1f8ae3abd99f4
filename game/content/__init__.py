"""Reads and writes the files that people make: scenarios, characters and maps."""
