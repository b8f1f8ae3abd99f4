"""The tools that every table has, in the toolbar's order."""

from game.ui.tools.printer import PrintTool
from game.ui.tools.survey import SurveyTool
from game.ui.tools.tape import TapeTool
from game.ui.tools.template import TemplateTool
from game.ui.tools.tv import TvTool

STANDARD_TOOLS = (TemplateTool, TapeTool, SurveyTool, PrintTool, TvTool)
