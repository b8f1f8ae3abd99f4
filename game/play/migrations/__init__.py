"""Rewrites what older releases saved, as plain JSON, so that the rules need only today's records.

`upgrade` is the entry point. `format1` and the modules named after it turn format 1 into format 2.
"""
