"""The GM's overrides, and what the GM's tools measure."""
