"""A duel set up from the menu: two sides with nothing between them, bout after bout."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.content.savage.edge_names import edge_named, in_order
from game.content.scenario.figures import PlacedFigure, name_figures
from game.content.scenario.scenarios import Scenario
from game.core.terrain import Light
from game.engine.contracts.recruits import Recruit
from game.model.setup import PERSON, Setup, Side
from game.rules.catalogue import RULE_SETS, USUAL_RULES
from game.rules.savage.character.sheet import Character, Edge
from game.rules.savage.character.stats import footprint

SIDES = ("blue", "red")
MOST_ON_A_SIDE = 3
_DECEPTIVE = "Deceptive Style"
STYLES = ("Defensive Style", "Aggressive Style", _DECEPTIVE)
_MARGIN = 4  # inches of map round the fighters


class Duellist(NamedTuple):
    character: Character

    @property
    def style(self) -> str:
        return next((edge.name for edge in self.character.edges if edge.name in STYLES), "")

    @property
    def summary(self) -> str:
        traits = self.character.traits
        skills = [f"{skill.title()} {traits[skill]}" for skill in ("fighting", "bluff") if skill in traits]
        return " · ".join(("Wild Card" if self.character.wild_card else "Extra", *skills))

    def lack(self, style: str) -> str:
        """Why the style would do nothing for this duellist, if so."""
        idle = style == _DECEPTIVE and "bluff" not in self.character.traits
        return f"{self.character.name} is not trained in Bluff, and so cannot use it." * idle

    def in_style(self, style: str) -> "Duellist":
        """The duellist with this style in place of any other, or with none if `style` is empty."""
        edges = [edge for edge in self.character.edges if edge.name not in STYLES]
        return Duellist(replace(self.character, edges=in_order([*edges, *[edge_named(style)] * bool(style)])))


def styles() -> list[Edge]:
    return [edge_named(style) for style in STYLES]


def _armed(character: Character) -> Character:
    """The character with its melee weapons first, so that it starts with one in hand."""
    weapons = tuple(sorted(character.weapons, key=lambda weapon: not weapon.is_melee))
    return character if weapons == character.weapons else replace(character, weapons=weapons, off_hand=None)


def build_duel(
    camps: Mapping[str, Sequence[Duellist]], controllers: Mapping[str, str], light: Light
) -> Scenario:
    widest = max(footprint(each.character) for camp in camps.values() for each in camp)
    listed, middle = [], _MARGIN + widest
    for side in SIDES:
        down = _MARGIN
        for each in camps[side]:
            size = footprint(each.character)
            at = (middle - size * (side == SIDES[0]), down)
            listed.append(PlacedFigure(Recruit("", "", side, at, _armed(each.character)), "Duel", ""))
            down += size
    recruits = name_figures(listed, {})
    names = {side: [each.name for each in recruits if each.side == side] for side in SIDES}
    titles = {side: own[0] if len(own) == 1 else side.title() for side, own in names.items()}
    sides = tuple(
        Side(side, titles[side], "players", controllers.get(side, PERSON))  # equal Bennies, whoever plays
        for side in SIDES
    )
    mat = (2 * middle, 2 * _MARGIN + widest * max(map(len, camps.values())))
    name = f"Duel: {' against '.join(titles.values())}"
    options = replace(RULE_SETS[USUAL_RULES].options, melee="bouts")
    setup = Setup(name, USUAL_RULES, mat, sides, light=light, options=options)
    return Scenario(Path("Duel"), setup, setup.lay_board(), recruits)
