"""Private. Colours, type, pictures and the widgets made of them."""
