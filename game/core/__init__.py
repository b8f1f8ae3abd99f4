"""Private. Dice, odds, cards and geometry; knows nothing of battles."""
