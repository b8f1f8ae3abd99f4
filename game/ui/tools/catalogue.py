"""The tools, in the order that they hang on the rail."""

from game.ui.tools.orders import GroupTool
from game.ui.tools.tool import Tool

ON_EVERY_TABLE: tuple[type[Tool], ...] = ()
IN_BATTLE: tuple[type[Tool], ...] = (GroupTool,)
