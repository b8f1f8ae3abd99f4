"""The Print tool: writes the map and the templates to a PDF in the user's folder."""

from collections.abc import Iterator
from functools import partial

import pygame
from pygame import FRect

from game.content.reading.errors import BadFileError
from game.core.grid.geometry import Point
from game.engine.ruleset import rules_of
from game.play.saves.saves import write_new
from game.play.user.storage import home
from game.ui.board.camera import Camera
from game.ui.board.overlays import guides
from game.ui.board.view import Overlay
from game.ui.kit import palette, widgets
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.printing.printout import Printout
from game.ui.printing.tiling import PAPERS, Tiling
from game.ui.table.tool import Tool, ToolHost

_SWITCHES = {
    "map": "The whole map, with a key that shows how its pages fit together.",
    "figures": "Off leaves the map clear for real miniatures.",
    "grid": "A line at every inch.",
    "templates": "The three Blasts, the Cone and the Stream, to cut out.",
}


class PrintTool(Tool):
    id, label, icon = "print", "Print", "print"
    purpose = "Make a PDF of the map and the templates, in which a cell is a real inch."

    def __init__(self, scene: ToolHost) -> None:
        super().__init__(scene)
        self._paper, self._on = "A4", dict.fromkeys(_SWITCHES, True)
        self._work: Iterator[int | bytes] | None = None
        self._name = self._status = ""

    @property
    def _printout(self) -> Printout:
        on, table = self._on, self.scene.animator.shown
        cutouts = on["templates"] and "templates" in self._switches
        return Printout(table if on["map"] else None, self._paper, on["figures"], on["grid"], cutouts)

    @property
    def _switches(self) -> dict[str, str]:
        """Rules whose areas are counted in squares have no templates to cut out."""
        shaped = rules_of(self.scene.animator.shown).area_trials.shaped
        return {name: hint for name, hint in _SWITCHES.items() if shaped or name != "templates"}

    @property
    def _why_not(self) -> str:
        explored = self.scene.animator.explored
        if self._on["map"] and explored is not None and not explored.all():
            return "The map would give away what the fog of war hides. Print it from the GM's table."
        return self._printout.refusal()

    def hint(self) -> str:
        return "Choose what to print, then make the PDF. The lines show where the pages meet."

    def _begin(self) -> None:
        printout = self._printout
        table = printout.table and printout.table.fork()  # play may go on meanwhile
        self._name = table.setup.name if table else "Templates"
        self._work, self._status = printout._replace(table=table).draw(), "Starting…"

    def _stop(self) -> None:
        self._work, self._status = None, ""

    def update(self) -> bool:
        if self._work is None:
            return False
        step = next(self._work)
        if isinstance(step, int):
            self._status = f"Drawing page {step + 1}…"
            return True
        self._stop()
        try:
            path = write_new(home() / "prints", self._name, ".pdf", step)
        except BadFileError as error:
            self.scene.host.tell("The PDF was not written", str(error))
        else:
            self._status = f"Saved as {path}"
            self.scene.host.notify(f"Saved as “{path.name}”")
        return True

    def show(self, over: Overlay, point: Point | None) -> None:
        printout = self._printout
        if printout.tiling and not printout.refusal():
            over.marks.append(partial(_draw_pages, printout.tiling, self.scene.host.canvas.px(15)))

    def panel_height(self, room: float) -> float:
        return 350

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, printout = Rows(box.inflate(-28, -20), 8), self._printout
        canvas.text("Print at true scale", rows.take(26).midleft, 17, palette.GOLD, True)
        papers, choose = [(paper, paper) for paper in PAPERS], partial(setattr, self, "_paper")
        widgets.one_of(canvas, rows.take(26), papers, self._paper, choose, size=13, id="paper")
        switches = Rows(rows.take(110), 1)
        for name, hint in self._switches.items():
            indent = 18 * (name in ("figures", "grid"))
            _, spot = columns(switches.take(26), [indent, None], 0)
            if self._on["map"] or not indent:
                change = partial(self._on.__setitem__, name)
                widgets.switch(canvas, spot, name.title(), self._on[name], change, hint, id=f"print:{name}")
        button, refusal = rows.take(34), self._why_not
        if self._work:
            canvas.button(button, "Cancel", self._stop, id="cancel")
        elif refusal:
            canvas.button(button, "Make the PDF", None, say("Make the PDF", refusal=refusal), id="make_pdf")
        else:
            canvas.button(
                button, f"Make the PDF: {printout.pages} pages", self._begin, style="primary", id="make_pdf"
            )
        text = refusal or self._status or f"It goes in {home() / 'prints'}. Print it at 100%."
        colour = palette.BAD if refusal else palette.TEXT if self._status else palette.MUTED
        canvas.paragraph(text, rows.rest.topleft, rows.rest.width, 12, colour, 6)


def _draw_pages(tiling: Tiling, text: int, surface: pygame.Surface, camera: Camera) -> None:
    labels = []
    for label, x, y, width, height in tiling.tiles():
        box = pygame.Rect(camera.pixel((x, y)), (width * camera.ppi, height * camera.ppi))
        pygame.draw.rect(surface, palette.NIGHT, box, 2)
        pygame.draw.rect(surface, palette.PAPER, box, 1)
        labels.append(
            (label, (box.left + min(text, box.width / 2), box.top + min(text, box.height / 2)), palette.PAPER)
        )
    guides.draw_labels(surface, labels, text)
