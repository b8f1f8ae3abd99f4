"""The shapes of templates, and where a missed one lands."""
