"""What lies between the rules and the window: who answers, undo, saves and campaigns."""
