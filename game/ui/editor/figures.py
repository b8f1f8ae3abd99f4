"""The tool that puts figures on the GM's table, selects them and moves them."""

import math
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.editing import figure_edits as edits
from game.content.reading.errors import BadFileError
from game.core.grid.geometry import Cell, Point, cell_at
from game.ui.board.miniatures import figure_at
from game.ui.board.overlays import sketches
from game.ui.board.view import Overlay
from game.ui.dialogs.loading import Browser
from game.ui.editor.editing import EditHost, EditingTool, side_rows
from game.ui.editor.selection import Selection, draw_selection
from game.ui.kit import palette, portraits
from game.ui.kit.canvas import Canvas
from game.ui.kit.widgets import heading, panel_rows
from game.ui.panels.library import LibraryPanel
from game.ui.screen import pressed

_LEAST_BOX = 0.3  # inches
_DOUBLE_CLICK = 400  # milliseconds


class FiguresTool(EditingTool):
    id, label, icon = "figures", "Figures", "tool_figures"
    purpose = "Put figures on the mat, select them and move them."

    def __init__(self, scene: EditHost) -> None:
        super().__init__(scene)
        self.library = LibraryPanel()
        self._browser: Browser | None = None
        self._selected: set[str] = set()
        self._last_press: tuple[str | None, int] = (None, 0)  # on whom, and when
        self._drag: tuple[Point, Point] | None = None
        self._held: str | None = None  # the figure that the drag began on

    @property
    def selected(self) -> list[str]:
        return [one.id for one in self.draft.scenario.recruits if one.id in self._selected]

    def select(self, *chosen: str) -> None:
        self._selected, self.library.chosen, self.scene.inspected = set(chosen), None, None

    def hint(self) -> str:
        if chosen := self.library.chosen:
            return f"{chosen.name}: click the mat for each one. Right-click or Esc stops."
        if self.selected:
            return "Drag to move. Shift adds to the selection. Click the bare mat to get back to the library."
        return (
            "Drag a figure from the library. Click one, or drag a box, to select. Right-drag moves the map."
        )

    def grab(self, point: Point) -> bool:
        self._held = figure_at(self.scene.animator.shown, point)
        if self.library.chosen and not self._held:
            self._put(point)
            return True
        self._drag = (point, point)
        if pygame.key.get_mods() & pygame.KMOD_SHIFT:
            self.select(*self._selected ^ set(filter(None, [self._held])))
        elif self._held and self._held not in self._selected:
            self.select(self._held)
        elif not self._held:
            self.select()
        return True

    def drag(self, point: Point) -> None:
        self._drag = self._drag and (self._drag[0], point)

    def drop(self, point: Point) -> None:
        if not self._drag:
            return
        start, self._drag = self._drag[0], None
        if self._held and self._held not in self.selected:  # let go of, deleted or undone meanwhile
            return
        if self._held and (step := _step(start, point)) != (0, 0):
            self.scene.edit(edits.move, self.selected, step)
        elif self._held and not pygame.key.get_mods() & pygame.KMOD_SHIFT:
            (who, then), now = self._last_press, pygame.time.get_ticks()
            twice, self._last_press = who == self._held and now - then < _DOUBLE_CLICK, (self._held, now)
            self.select(*edits.group_of(self.draft, self._held) if twice else [self._held])
        elif not self._held and math.dist(start, point) > _LEAST_BOX:
            box = FRect(start, (point[0] - start[0], point[1] - start[1]))
            box.normalize()
            inside = (
                one for one in self.draft.scenario.recruits if box.collidepoint(edits.base_for(one).centre)
            )
            self.select(*self._selected, *(one.id for one in inside))

    def let_go(self, point: Point | None) -> None:
        """Ends a press that began in the library: over the map it was a drag, and else a click."""
        self.library.dragging = False
        if point and self.library.chosen:
            self._put(point)
            self.library.chosen = None

    def _put(self, point: Point) -> None:
        assert self.library.chosen
        self.scene.edit(edits.place, self.library.chosen, self.scene.side, self.library.base_at(point).cell)

    def duplicate(self) -> None:
        before = len(self.draft.scenario.recruits)
        if self.scene.edit(edits.duplicate, self.selected):
            self.select(*(one.id for one in self.draft.scenario.recruits[before:]))

    def delete(self) -> None:
        if self.scene.edit(edits.delete, self.selected):
            self.select()

    def choose_token(self) -> None:
        host, kinds = self.scene.host, dict.fromkeys(portraits.SUFFIXES, "Picture")
        self._browser = Browser(host, "Choose a picture", kinds, self.use_token)
        host.open(self._browser)

    def use_token(self, file: Path) -> None:
        if not self.selected:
            self.scene.complain("Select the figures first, then drop their picture.")
            return
        try:
            token = portraits.read_token(file)
        except BadFileError as error:
            self.scene.host.tell("That picture cannot be used", str(error))
        else:
            if self._browser and self._browser.is_open:
                self.scene.host.close()
            self.scene.edit(edits.set_token, self.selected, file, token)

    def take(self, event: pygame.Event) -> bool:
        command = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if command and pressed(event, pygame.K_a):
            self.select(*(one.id for one in self.draft.scenario.recruits))
        elif self.selected and command and pressed(event, pygame.K_d):
            self.duplicate()
        elif self.selected and pressed(event, pygame.K_DELETE, pygame.K_BACKSPACE):
            self.delete()
        else:
            return False
        return True

    def put_down(self) -> None:
        self.library.chosen = None

    def back_out(self) -> bool:
        busy = bool(self.library.chosen or self.selected or self.scene.inspected or self._drag)
        self._drag = None
        self.select()
        return busy

    def show(self, over: Overlay, point: Point | None) -> None:
        draft, under = self.draft, point and figure_at(self.scene.animator.shown, point)
        if under and not self._drag:
            over.ringed[under] = palette.TEXT
        over.ringed.update(dict.fromkeys(self.selected, palette.GOLD))
        ghosts, taken = [], edits.taken_cells(draft)
        if self._drag and not self._held:
            over.marks.append(partial(sketches.draw_outline, sketches.corners(*self._drag), palette.GOLD))
        elif self._drag and (step := _step(*self._drag)) != (0, 0):
            bases = edits.shifted(draft, self.selected, step)
            ghosts = [(draft.recruit(who).character.miniature, base) for who, base in bases.items()]
            taken = edits.taken_cells(draft, bases)
        elif self.library.chosen and point and (self.library.dragging or not under):
            ghosts = [(self.library.chosen.miniature, self.library.base_at(point))]
        for miniature, base in ghosts:
            over.marks.append(
                partial(sketches.draw_ghost, miniature, base, not edits.obstacle(draft, base, taken))
            )

    def panel_height(self, room: float) -> float:
        return 0 if self.scene.inspected else super().panel_height(room)

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, scene = panel_rows(box), self.scene
        if self.selected:
            commands = (self.select, self.duplicate, self.delete, self.choose_token)
            draw_selection(canvas, rows, Selection(scene, self.selected, *commands))
            return
        heading(canvas, rows.take(16), "Add figures to")
        side_rows(canvas, rows, self.setup, scene.side, scene.take_side)
        self.library.draw(canvas, rows.rest, palette.livery(self.setup, scene.side), self.setup.rules)


def _step(start: Point, end: Point) -> Cell:
    (x, y), (to_x, to_y) = cell_at(start), cell_at(end)
    return (to_x - x, to_y - y)
