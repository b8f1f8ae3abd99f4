"""Private. Frozen components and definitions, and the world that holds them."""
