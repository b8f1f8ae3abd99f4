"""Runs a battle as a stack of steps that emit events. Nothing here names a rule set.

Start with `battle`, which everything drives, and `systems`, which rules plug into. `contracts` lists
what else a rule set supplies, and `real_dice` lets any roll be typed in.
"""
