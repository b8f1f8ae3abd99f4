"""Action Cards, the actions of a turn, rolls and Bennies."""
