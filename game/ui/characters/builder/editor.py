"""A character editor: a row of pages, in any order, beside the sheet that they fill."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Generic

import pygame
from pygame import FRect

from game.content.reading.errors import BadFileError
from game.play.user.edited_file import ChangedOnDiskError
from game.play.user.own_characters import LibraryFile, copy_name
from game.play.user.recovery import Kind, Work
from game.ui.characters.builder.identity import Identity
from game.ui.characters.builder.parts import CHOSEN, B, Tab
from game.ui.dialogs.leaving import ask_about_change, ask_to_save
from game.ui.editor.autosaved import Autosaved
from game.ui.kit import art, palette, portraits
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button
from game.ui.menus.page import Page
from game.ui.screen import Host, pressed

_SHEET = 324


class Editor(Autosaved, Page, Generic[B]):
    title = ""
    kind: Kind

    def __init__(self, host: Host, draft: B, file: LibraryFile, back: Callable[[], object]) -> None:
        super().__init__(host)
        self.draft, self._file, self._back = draft, file, back
        self._title = Identity.title

    def tabs(self) -> list[Tab[B]]:
        raise NotImplementedError

    def draw_sheet(self, canvas: Canvas, box: FRect) -> None:
        raise NotImplementedError

    def restore(self, work: Work) -> None:
        raise NotImplementedError

    @property
    def work(self) -> Work | None:
        draft = self.draft
        return Work(self.kind, draft.kit.name, self._file.opened, draft.state) if draft.unsaved else None

    def way_back(self) -> tuple[str, Callable[[], object]]:
        return "Back", partial(self.before_leaving, self._back)

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, self.title)
        tabs = self.tabs()
        tab = next((each for each in tabs if each.title == self._title), tabs[0])
        pages, sheet = columns(body, [None, _SHEET], 14)
        rows = Rows(pages)
        for spot, each in zip(columns(rows.take(48, 6), len(tabs)), tabs, strict=True):
            self._draw_tab(canvas, spot, each, each is tab)
        canvas.plate(rows.rest)
        tab.draw(canvas, rows.rest.inflate(-28, -24))
        self.draw_sheet(canvas, sheet)
        why_not = "Nothing has been changed." * (not self.draft.can_undo)
        button(canvas, self.footer.take(100), "Undo", self.draft.undo, "Ctrl+Z", why_not, size=15, id="undo")
        canvas.paragraph(tab.trouble, (body.left + 256, body.bottom + 19), 400, 13, palette.BAD, 2)
        for title in [each.title for each in tabs[tabs.index(tab) + 1 :]][:1]:
            spot = self.footer.take(180).move_to(right=pages.right)
            canvas.button(spot, f"Next: {title}", partial(self.turn_to, title), size=15, id="next")
        nameless = "Give it a name, under Concept." * (not self.draft.kit.name.strip())
        self.main_button(canvas, "Save and close", partial(self._save, self._back), nameless, id="save")

    def _draw_tab(self, canvas: Canvas, spot: FRect, tab: Tab[B], chosen: bool) -> None:
        fill = art.mixed(CHOSEN if chosen else palette.RAISED, "#ffe9c0", 0.13 * canvas.hovering(spot))
        canvas.plate(spot, fill, palette.GOLD if chosen else palette.EDGE, 0.07)
        (status, spare), faulty = tab.status(), any(fault.page == tab.title for fault in self.draft.faults)
        canvas.text(tab.title, (spot.centerx, spot.top + 16), 14, palette.TEXT, True, "center")
        colour = palette.BAD if faulty else palette.GOOD if spare else palette.MUTED
        canvas.text(status, (spot.centerx, spot.top + 35), 11, colour, False, "center", spot.width - 8)
        if faulty:
            canvas.icon("warning", (spot.right - 5, spot.top + 4), 16)
        canvas.hotspot(spot, f"page:{type(tab).__name__.lower()}", partial(self.turn_to, tab.title))

    def turn_to(self, title: str) -> None:
        self._title = title

    def _save(self, then: Callable[[], object], how: Callable[[str, str], object] | None = None) -> None:
        if not self.draft.kit.name.strip():
            self.turn_to(Identity.title)
            self.host.tell("The character was not saved", "Give it a name first.")
            return
        try:
            self.draft.save(how or self._file.save)
        except ChangedOnDiskError as error:
            replace = partial(self._save, then, self._file.replace)
            ask_about_change(self.host, Path(error.file).name, partial(self._keep_both, then), replace)
        except BadFileError as error:
            self.host.tell("The character was not saved", str(error))
        else:
            self.host.notify("Saved, though the build is not legal." if self.draft.faults else "Saved.")
            then()

    def _keep_both(self, then: Callable[[], object]) -> None:
        self.draft.set("name", copy_name(self.draft.kit.name.strip(), []))
        self._save(then, self._file.save_copy)

    def before_leaving(self, go: Callable[[], object]) -> None:
        if self.draft.unsaved:
            ask_to_save(self.host, "character", partial(self._save, go), go)
        else:
            go()

    def dropped(self, path: Path) -> None:
        concept = self.tabs()[0]
        if path.suffix.lower() in portraits.SUFFIXES and isinstance(concept, Identity):
            concept.use(path)
        else:
            self.before_leaving(partial(self.host.open_file, path))

    def handle(self, event: pygame.Event) -> None:
        command = getattr(event, "mod", 0) & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if pressed(event, pygame.K_ESCAPE):
            self.before_leaving(self._back)
        elif command and pressed(event, pygame.K_z):
            self.draft.undo()
        elif command and pressed(event, pygame.K_s):
            self._save(lambda: None)
