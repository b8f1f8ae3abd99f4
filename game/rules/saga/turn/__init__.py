"""Initiative, and the actions of a turn other than moving and attacking."""
