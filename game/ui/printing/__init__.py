"""The map and the templates on paper, at true scale."""
