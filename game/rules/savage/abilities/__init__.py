"""Edges, Hindrances, creature abilities and conditions."""
