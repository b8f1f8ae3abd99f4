"""The tools that a battle and the GM's table both have: templates, measuring, printing and the TV."""
