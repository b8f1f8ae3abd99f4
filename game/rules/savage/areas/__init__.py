"""Attacks with a template, and Suppressive Fire."""
