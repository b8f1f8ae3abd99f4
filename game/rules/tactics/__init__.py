"""The rules that every rule set shares.

`systems` holds the board's six systems, `fog` what each side knows, `missions` how a battle is won,
and `gm` the GM's overrides and measuring tools.
"""
