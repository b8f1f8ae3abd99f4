"""Inchwise, a tactical battle map.

Every module in this package is private and may change in any release. The public surface is the
`inchwise` command, its JSON and its file formats: see docs/reference.
"""

__all__: list[str] = []
