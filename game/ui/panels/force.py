"""Parts of the set-up screens: a map preview, a side's figures, the warbands and the computer's level."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.library.character_lookup import is_hero
from game.content.library.roster import summary_of
from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.savage.warbands import Warband
from game.content.scenario.scenarios import Scenario
from game.model.setup import LEVEL_HINTS
from game.play.battle.starting import lay_table
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns, grid
from game.ui.kit.widgets import Scroller, button
from game.ui.pictures import thumbnail

LIGHT_NAMES = {"day": "Daylight", "dim": "Dim light", "dark": "Dark", "pitch": "Pitch dark"}


@lru_cache(maxsize=24)
def preview(scenario: Scenario, room: tuple[int, int]) -> pygame.Surface:
    shown = replace(scenario, recruits=()) if scenario.setup.options.fog else scenario
    return thumbnail(scenario.file, lay_table(shown), scenario.map, room)


def draw_force(canvas: Canvas, box: FRect, scenario: Scenario, side: str, across: int = 3) -> None:
    """One miniature for each kind of figure, with how many there are."""
    characters = [recruit.character for recruit in scenario.recruits if recruit.side == side]
    counts, kinds = Counter(each.name for each in characters), {each.name: each for each in characters}
    across = max(across, math.ceil(len(kinds) / max(1, box.height // 84)))
    width, livery = box.width / across, palette.livery(scenario.setup, side)
    for cell, character in zip(grid(box, across, 84, 0), kinds.values(), strict=False):
        size, count = min(62, width), counts[character.name]
        canvas.image(art.base(livery, canvas.px(size * 0.75)), (cell.centerx, cell.top + 39))
        canvas.image(art.miniature(character.miniature, canvas.px(size)), (cell.centerx, cell.top + 32))
        label = f"{character.name} ×{count}" if count > 1 else character.name
        colour = palette.GOLD if is_hero(character) else palette.TEXT
        canvas.text(label, (cell.centerx, cell.top + 73), 12, colour, anchor="center", room=width - 2)
        canvas.hotspot(cell, tip=say(label, summary_of(character)))


def draw_levels(
    canvas: Canvas, row: FRect, chosen: str, choose: Callable[[str], object], size: int = 14, note: str = ""
) -> None:
    """A button for each of the computer's levels. `note` is added to their tips."""
    for spot, (level, hint) in zip(columns(row, len(LEVEL_HINTS)), LEVEL_HINTS.items(), strict=True):
        click, on = partial(choose, level), level == chosen
        button(canvas, spot, level.title(), click, hint + note, chosen=on, size=size, id=f"level:{level}")


def draw_companies(
    canvas: Canvas,
    box: FRect,
    scroller: Scroller,
    bands: Sequence[Warband | BadFileError],
    chosen: Warband,
    choose: Callable[[Warband], object],
) -> None:
    for row, band in scroller.rows(canvas, box, bands, 31):
        spot = row.inflate(0, -2)
        if isinstance(band, Warband):
            tip = say(band.name, refusal="\n".join(band.warnings)) if band.warnings else None
            same = (band.file, band.name) == (chosen.file, chosen.name)
            canvas.button(spot, band.name, partial(choose, band), tip, "row", same, id=f"warband:{band.name}")
        else:
            name = printable(Path(band.file).name)
            canvas.button(spot, name, None, say(name, refusal=str(band)), "row", id=f"warband:{name}")
