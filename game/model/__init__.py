"""The frozen components that every rule set has, and the esper world that holds them."""
