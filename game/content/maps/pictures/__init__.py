"""Reads maps whose art is one picture: a Universal VTT file, or a picture alone."""
