"""The character builder: its scene, its pages and the sheet beside them."""
