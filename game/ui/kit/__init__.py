"""The widget kit: the canvas, layout, controls, colours, fonts and pictures that every screen draws with."""
