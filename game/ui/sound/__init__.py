"""Quiet sounds for what the screen shows: `ear` picks them, `foley` makes them, `speaker` plays them."""
