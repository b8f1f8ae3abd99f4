"""The rules that every rule set shares."""
