"""What a rule set gives the screen, the commands and the computer, besides its actions."""
