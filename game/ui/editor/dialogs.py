"""The dialogs of the GM's table: what to start from, its rules, and saving a scenario."""

import contextlib
import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import FRect

from game.content.editing.drafts import Draft
from game.content.library.character_lookup import read_rules
from game.content.maps.map_files import TILED
from game.content.reading.bundled import MAPS
from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.reading.toml_table import open_toml
from game.content.scenario.options import read_options
from game.content.scenario.scenarios import shipped_scenarios
from game.play.battle.sandbox import Sandbox
from game.play.user.edited_file import ChangedOnDiskError
from game.play.user.own_scenarios import own_scenarios
from game.rules.catalogue import RULE_SETS, USUAL_RULES
from game.ui.dialogs.box import Dialog
from game.ui.dialogs.leaving import ask_about_change
from game.ui.dialogs.loading import SCENES, Browser, ListBox, Row
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.layout import columns
from game.ui.screen import Host

DUELS = "Combat Pool"


def title_of(path: Path) -> str:
    with contextlib.suppress(BadFileError):  # its fault is told if it is chosen
        if path.suffix.lower() == ".toml" and (name := open_toml(path).text("name")):
            return name
    return printable(path.stem).capitalize()


def way_of(path: Path) -> str:
    """The name of the rules that it is fought by."""
    with contextlib.suppress(BadFileError):
        if path.suffix.lower() == ".toml":
            entry = open_toml(path)
            rules = RULE_SETS[read_rules(entry)]
            duels = rules.bouts and read_options(entry.table("options"), rules).melee != "standard"
            return DUELS if duels else rules.name
    return RULE_SETS[USUAL_RULES].name


class StartFrom(ListBox):
    def __init__(self, host: Host, start: Callable[[Path | None], None]) -> None:
        super().__init__(host)
        self._start = start
        maps = sorted(path for path in MAPS.iterdir() if path.suffix.lower() in TILED)
        self.rows = [Row("A blank mat", "Any size", partial(start, None))]
        for note, paths in (
            ("Empty map", maps),
            ("Your scenario", own_scenarios()),
            ("Scenario", shipped_scenarios()),
        ):
            self.rows += [Row(title_of(path), note, partial(start, path)) for path in paths]

    def draw(self, canvas: Canvas) -> None:
        inner = self.frame(canvas, "Start from", 480, 34 * min(12, len(self.rows)))
        self.draw_rows(canvas, inner, "")
        browse = partial(Browser, self.host, "Open a scenario or map", SCENES, self._start)
        open_file = ("open_file", "Open a file…", lambda: self.host.open(browse()))
        self.buttons(canvas, inner, ("cancel", "Cancel", self.host.close), open_file)


class ChooseRules(Dialog):
    def __init__(self, host: Host, draft: Draft, choose: Callable[[str], object]) -> None:
        super().__init__(host)
        self._scenario, self._choose = draft.scenario, choose

    def draw(self, canvas: Canvas) -> None:
        inner, scenario = self.frame(canvas, "Rules for this scene", 440, 100), self._scenario
        spots = columns(FRect(inner.topleft, (inner.width, 44)), len(RULE_SETS), 8)
        for spot, rules in zip(spots, RULE_SETS.values(), strict=True):
            chosen = rules.id == scenario.setup.rules
            canvas.button(
                spot,
                rules.name,
                partial(self._take, rules.id),
                chosen=chosen,
                size=15,
                id=f"rules:{rules.id}",
            )
        note, colour = "The map, terrain, sides and zones stay as they are.", palette.MUTED
        if scenario.recruits or scenario.pins:
            note = "A change of rules takes the figures and pins off the table. Undo brings them back."
            colour = palette.BAD
        canvas.paragraph(note, (inner.left, inner.top + 56), inner.width, 13, colour)
        self.buttons(canvas, inner, ("cancel", "Cancel", self.host.close))

    def _take(self, rules: str) -> None:
        self.host.close()
        self._choose(rules)


class SaveScenario(Dialog):
    def __init__(self, host: Host, sandbox: Sandbox, then: Callable[[], object]) -> None:
        super().__init__(host)
        self._sandbox, self._then, self._title = sandbox, then, sandbox.draft.scenario.setup.name

    def draw(self, canvas: Canvas) -> None:
        inner, path = self.frame(canvas, "Save as a scenario", 460, 84), self._sandbox.path_for(self._title)
        name = Field("Name", self._title, partial(setattr, self, "_title"), self._save, eager=True, id="name")
        canvas.field(FRect(inner.topleft, (inner.width, 38)), name)
        another = os.path.exists(path) and path != self._sandbox.file
        note = (
            "A scenario of this name exists, and will be replaced."
            if another
            else f"As {printable(str(path))}"
        )
        canvas.paragraph(
            note, (inner.left, inner.top + 48), inner.width, 12, palette.BAD if another else palette.MUTED, 2
        )
        save = ("replace", "Replace", self._save) if another else ("save", "Save", self._save)
        self.buttons(canvas, inner, save, ("cancel", "Cancel", self.host.close))

    def _save(self) -> None:
        self._attempt(partial(self._sandbox.save, self._title))

    def _attempt(self, save: Callable[[], object]) -> None:
        try:
            save()
        except ChangedOnDiskError as error:
            keep_both = partial(self._attempt, self._sandbox.save_copy)
            replace = partial(self._attempt, partial(self._sandbox.save, self._title, replace_changed=True))
            ask_about_change(self.host, Path(error.file).name, keep_both, replace)
        except BadFileError as error:
            self.host.tell("The scenario was not saved", str(error))
        else:
            self.host.close()
            self.host.notify("Saved. It is listed under New battle.")
            self._then()
