"""Combat Pool duels: a way of fighting in melee that is added to Savage Worlds."""
