"""The tools, in the order that they hang on the toolbar."""

from game.ui.battle.group_tool import GroupTool
from game.ui.battle.referee import RefereeTool
from game.ui.table.tool import Tool
from game.ui.tools.printer import PrintTool
from game.ui.tools.survey import SurveyTool
from game.ui.tools.tape import TapeTool
from game.ui.tools.template import TemplateTool
from game.ui.tools.tv import TvTool

ON_EVERY_TABLE: tuple[type[Tool], ...] = (TemplateTool, TapeTool, SurveyTool, PrintTool, TvTool)
IN_BATTLE: tuple[type[Tool], ...] = (GroupTool, RefereeTool)
