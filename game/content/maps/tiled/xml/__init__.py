"""Opens Tiled's files and rewrites them as one checked XML document for pytmx."""
