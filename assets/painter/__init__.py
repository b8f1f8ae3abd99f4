"""The source of the tilesets in maps/tilesets: seeded painting code, lit from the upper left."""
