"""Objectives, reinforcements and the end of a battle."""
