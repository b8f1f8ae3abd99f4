"""Colours, fonts, pictures and the widgets made of them."""
