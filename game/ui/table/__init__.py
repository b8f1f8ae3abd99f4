"""What a battle and the GM's table share: the map, aiming, and playing events."""
