"""Sound: `cues` picks one for each effect, `synthesis` makes it, and `speaker` plays it."""
