"""Runs a battle as a stack of steps that emit events. It knows no rule set."""
