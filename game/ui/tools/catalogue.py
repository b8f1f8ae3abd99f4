"""The tools, in the order that they hang on the rail."""

from game.ui.tools.orders import GroupTool
from game.ui.tools.tool import Tool
from game.ui.tools.tv import TvTool

ON_EVERY_TABLE: tuple[type[Tool], ...] = (TvTool,)
IN_BATTLE: tuple[type[Tool], ...] = (GroupTool,)
