"""The scenario picker: a map preview for each, and a controller for each side."""

from dataclasses import replace
from functools import cache, lru_cache, partial
from pathlib import Path
from weakref import WeakSet

import pygame
from msgspec import structs
from pygame import FRect

from game.content.library.roster import summary_of
from game.content.reading.bundled import MAPS
from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.scenario.scenarios import Scenario, is_unmarked, read_scenario, shipped_scenarios
from game.model.setup import PERSON, USUAL_LEVEL, Options, Role, Side
from game.play.battle.map_watch import MapWatch
from game.play.battle.starting import ROLES, playable, with_controllers
from game.play.user.own_scenarios import own_scenarios
from game.rules.catalogue import RULE_SETS
from game.ui.board.ground.mat import Mat
from game.ui.dialogs.loading import browse
from game.ui.dialogs.simulator import PURPOSE, SimulatorBox
from game.ui.dialogs.table_options import TableOptions
from game.ui.dialogs.unmarked import Unmarked
from game.ui.editor.dialogs import DUELS, title_of, way_of
from game.ui.editor.scene import open_table
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import button, one_of
from game.ui.menus.page import Page
from game.ui.panels.force import LIGHT_NAMES, draw_levels, preview
from game.ui.screen import Host, pressed
from game.ui.table.reloading import RELOADED, draw_trouble

_GAP, _SIDES_SHOWN, _CARDS, _FIGURES_SHOWN = 14, 2, 6, 8
_YOURS = "yours"
_WAYS = (*(rules.name for rules in RULE_SETS.values()), DUELS)
_SIMPLEST = ("first-fight", "village", "dungeon", "yard")
_shipped = lru_cache(maxsize=32)(read_scenario)
_with_thumbnail: WeakSet[Scenario] = WeakSet()
_with_preview: WeakSet[Scenario] = WeakSet()


def _read_own(file: Path) -> Scenario:
    scenario = read_scenario(file)
    Mat(scenario.setup, scenario.board, scenario.map)  # a damaged picture is refused here
    return scenario if scenario.recruits else playable(scenario)


def _sort_key(file: Path) -> tuple[int, int]:
    order = _SIMPLEST.index(file.stem) if file.stem in _SIMPLEST else len(_SIMPLEST)
    return _WAYS.index(way_of(file)), order


def _draw_fault(canvas: Canvas, card: FRect, file: Path, fault: BadFileError) -> None:
    name = printable(file.name)
    canvas.plate(card)
    canvas.icon("warning", (card.centerx, card.top + 62), 44)
    canvas.text("Cannot be opened", (card.centerx, card.top + 104), 13, palette.BAD, anchor="center")
    canvas.text(name, (card.centerx, card.bottom - 19), 14, palette.MUTED, True, "center", card.width - 12)
    canvas.hotspot(card, f"scenario:{file.stem}", tip=say(name, refusal=str(fault)), label=name)


def _draw_picture(canvas: Canvas, frame: FRect, scenario: Scenario | None, ready: WeakSet[Scenario]) -> None:
    if scenario and scenario in ready:
        canvas.image(preview(scenario, canvas.pixels(frame).size), frame.center)
    else:
        canvas.fill(frame, palette.NIGHT)
        canvas.text("Loading the map…", frame.center, 12, palette.FAINT, anchor="center")


class Picker(Page):
    _controllers: dict[str, str]
    _roles: dict[str, Role]  # those chosen here, for the sides that people play
    _options: Options

    def __init__(self, host: Host, extra: Scenario | None = None) -> None:
        super().__init__(host)
        self._files = [*own_scenarios(), *sorted(shipped_scenarios(), key=_sort_key)]
        self._read: dict[Path, Scenario | BadFileError] = {}
        if extra:
            self._files = [extra.file, *(file for file in self._files if file != extra.file)]
            self._read[extra.file] = extra
        self._all, self._tab, self._way = self._files, "", cache(way_of)
        self._watch, self._offers_marks = MapWatch(), bool(extra and is_unmarked(extra))
        self._first, self._drawn, self._title = 0, False, cache(title_of)
        self._select(next(each for each in map(self._open, self._files) if isinstance(each, Scenario)))

    def enter(self) -> None:
        if self._offers_marks:
            self._offers_marks = False
            self.host.open(Unmarked(self.host, self._chosen.file, self._mark))

    def _mark(self) -> None:
        if table := open_table(self.host, self._chosen.file):
            table.begin_marking()
            self.host.show(table)

    def _reload(self) -> None:
        """Who plays each side, and the table options, stay as they were set."""
        new = self._read[self._chosen.file] = _read_own(self._chosen.file)
        controllers, roles, options = self._controllers, self._roles, self._options
        self._select(new)
        self._controllers = {side: controllers.get(side, usual) for side, usual in self._controllers.items()}
        self._roles, self._options = roles, options
        _shipped.cache_clear()
        self.host.notify(RELOADED)

    def _open(self, file: Path) -> Scenario | BadFileError:
        """Reads a scenario when it is first needed, since maps are slow to read."""
        if file not in self._read:
            try:
                self._read[file] = _shipped(file) if file.parent == MAPS else _read_own(file)
            except BadFileError as error:
                self._read[file] = error
        return self._read[file]

    def _turn(self, pages: int) -> None:
        if 0 <= (first := self._first + pages * _CARDS) < len(self._files):
            self._first, self._drawn = first, False

    def _files_in(self, tab: str) -> list[Path]:
        if tab == _YOURS:
            return [file for file in self._all if file.parent != MAPS]
        return [file for file in self._all if tab in ("", self._way(file))]

    def _show_tab(self, tab: str) -> None:
        self._tab, self._files, self._first, self._drawn = tab, self._files_in(tab), 0, False
        if self._chosen.file not in self._files:
            self._choose(self._files[0])

    def _draw_tabs(self, canvas: Canvas, row: FRect) -> None:
        tabs = [("All", ""), *((way, way) for way in _WAYS), ("Yours", _YOURS)]
        tabs = [tab for tab in tabs if self._files_in(tab[1])]
        one_of(canvas, row.move_to(width=124 * len(tabs)), tabs, self._tab, self._show_tab, size=13, id="tab")

    def _choose(self, file: Path) -> None:
        if isinstance(opened := self._open(file), Scenario):
            self._select(opened)

    @property
    def _why_no_start(self) -> str:
        one_sided = len({recruit.side for recruit in self._chosen.recruits}) < 2
        return "A battle needs figures on at least two sides. Edit it to add them." * one_sided

    def _edit(self) -> None:
        if table := open_table(self.host, self._chosen.file):
            self.host.show(table)

    def _select(self, scenario: Scenario) -> None:
        self._chosen, self._first_side, self._options = scenario, 0, scenario.setup.options
        self._controllers = {side.id: side.controller for side in scenario.setup.sides}
        self._roles = {}

    @property
    def _as_set(self) -> Scenario:
        sides = tuple(
            structs.replace(side, role=self._roles[side.id], role_chosen=True)
            if side.id in self._roles and self._controllers[side.id] == PERSON
            else side
            for side in self._chosen.setup.sides
        )
        return replace(
            self._chosen, setup=structs.replace(self._chosen.setup, sides=sides, options=self._options)
        )

    def _start(self) -> None:
        self.host.start(self._as_set, self._controllers)

    def _simulate(self) -> None:
        self.host.open(SimulatorBox(self.host, self._as_set, self._controllers))

    def _set_options(self) -> None:
        rules = RULE_SETS[self._chosen.setup.rules]
        self.host.open(TableOptions(self.host, rules, self._options, partial(setattr, self, "_options")))

    def _scroll_sides(self) -> None:
        more = self._first_side + _SIDES_SHOWN < len(self._chosen.setup.sides)
        self._first_side = self._first_side + _SIDES_SHOWN if more else 0

    def update(self, seconds: float) -> bool:
        """The page is shown first. Then one map is read or painted a frame, since each is slow."""
        if not self._drawn:
            return True
        if self._watch.poll(self._chosen.map, self._reload):
            return True
        if self._chosen not in _with_preview:
            _with_preview.add(self._chosen)
            return True
        for file in self._files[self._first :][:_CARDS]:
            if file not in self._read:
                self._open(file)
                return True
            if isinstance(opened := self._read[file], Scenario) and opened not in _with_thumbnail:
                _with_thumbnail.add(opened)
                return True
        return False

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER) and not self._why_no_start:
            self._start()
        super().handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._drawn = True
        rows = Rows(self.frame(canvas, "Choose a battle"), gap=_GAP)
        self._draw_tabs(canvas, rows.rest.move(260, -45).move_to(height=32))
        self._draw_cards(canvas, rows.take(182))
        self._draw_details(canvas, rows.rest)
        left, right, why = self.footer.take, self.footer.take_last, self._why_no_start
        add = partial(button, canvas, size=15)
        hint = "Your own scenario or Tiled map. Dropping one on the window works too."
        add(left(150), "Open a file…", partial(browse, self.host), hint, id="open_file")
        hint = "Opens it on the GM's table. A shipped scenario is saved as a copy."
        add(left(100), "Edit", self._edit, hint, id="edit")
        self.main_button(canvas, "Start battle", self._start, why, id="start")
        add(right(130), "Simulate", self._simulate, PURPOSE, why, id="simulate")
        changed = self._options != self._chosen.setup.options
        add(right(150), "Table options", self._set_options, chosen=changed, id="table_options")
        if len(self._chosen.setup.sides) > _SIDES_SHOWN:
            add(right(150), "More sides", self._scroll_sides, id="more_sides")

    def _draw_cards(self, canvas: Canvas, row: FRect) -> None:
        count, files = len(self._files), self._files[self._first :][:_CARDS]
        canvas.hotspot(row, scroll=lambda notches: self._turn((notches < 0) - (notches > 0)))
        for card, file in zip(columns(row, _CARDS, _GAP), files, strict=False):
            if isinstance(opened := self._read.get(file), BadFileError):
                _draw_fault(canvas, card, file, opened)
            else:
                self._draw_card(canvas, card, file, opened)
        if count <= _CARDS:
            return
        shown = f"{self._first + 1}–{self._first + len(files)} of {count}"
        canvas.text(shown, (row.right - 214, row.top - 29), 14, palette.MUTED, anchor="midright")
        _, previous, following = columns(row.move_to(top=row.top - 45, height=32), [None, 100, 100])
        why = "This is the first page." * (self._first == 0)
        button(canvas, previous, "Previous", partial(self._turn, -1), why_not=why, size=14, id="previous")
        why = "This is the last page." * (self._first + _CARDS >= count)
        button(canvas, following, "Next", partial(self._turn, 1), why_not=why, size=14, id="next")

    def _draw_card(self, canvas: Canvas, card: FRect, file: Path, scenario: Scenario | None) -> None:
        chosen, name = scenario is self._chosen, scenario.setup.name if scenario else self._title(file)
        if chosen:
            canvas.plate(card.inflate(6, 6), palette.GOLD, palette.GOLD)
        canvas.plate(card, palette.RAISED if chosen or canvas.hovering(card) else palette.PANEL)
        frame = FRect(card.left + 6, card.top + 6, card.width - 12, card.height - 60)
        _draw_picture(canvas, frame, scenario, _with_thumbnail)
        if file.parent != MAPS:
            canvas.plate(tag := FRect(frame.left, frame.top, 46, 18), palette.NIGHT)
            canvas.text("Yours", tag.center, 11, palette.GOLD, True, "center")
        canvas.text(self._way(file), (card.centerx, card.bottom - 17), 12, palette.MUTED, anchor="center")
        colour, at = palette.GOLD if chosen else palette.TEXT, (card.centerx, card.bottom - 37)
        canvas.text(name, at, 14, colour, True, "center", card.width - 12)
        canvas.hotspot(card, f"scenario:{file.stem}", partial(self._choose, file), label=name)

    def _draw_details(self, canvas: Canvas, box: FRect) -> None:
        scenario, setup = self._chosen, self._chosen.setup
        canvas.plate(box)
        frame, right = columns(box.inflate(-24, -24), [540, None], 18)
        _draw_picture(canvas, frame, scenario, _with_preview)
        draw_trouble(canvas, frame, self._watch.trouble)
        rows = Rows(right, gap=6)
        text = rows.take(122)
        title = canvas.text(setup.name, (text.left, text.top + 14), 20, bold=True, room=text.width - 330)
        rules = RULE_SETS[setup.rules]
        facts = f"{rules.name} · {rules.words.extent(setup.size)} · {LIGHT_NAMES[setup.light]}"
        canvas.text(facts, (text.right, title.centery), 13, palette.MUTED, anchor="midright")
        canvas.paragraph(scenario.description, (text.left, text.top + 34), text.width, 14, most=4)
        if count := len(scenario.warnings):
            spot = canvas.text(
                f"{count} warning{'s' * (count > 1)}", (text.left, text.bottom - 10), 13, palette.BAD, True
            )
            canvas.hotspot(spot, tip=say("Warnings", "\n".join(scenario.warnings)))
        for side in setup.sides[self._first_side :][:_SIDES_SHOWN]:
            self._draw_side(canvas, rows.take(106), side)

    def _draw_side(self, canvas: Canvas, row: FRect, side: Side) -> None:
        livery = palette.livery(self._chosen.setup, side.id)
        canvas.plate(
            row, art.mixed(palette.PANEL, livery.colour, 0.1), art.mixed(palette.PANEL, livery.colour, 0.45)
        )
        _, text, seat, _ = columns(row, [6, None, 202, 4], 8)
        canvas.text(side.name, (text.left, row.top + 17), 16, livery.colour, True, room=text.width)
        aims = self._chosen.setup.aims(side.id)
        spot = canvas.text(" · or: ".join(aims), (text.left, row.top + 37), 13, palette.GOLD, room=text.width)
        canvas.hotspot(spot, tip=say("To win" if len(aims) == 1 else "To win, any of", "\n".join(aims)))
        recruits = [recruit for recruit in self._chosen.recruits if recruit.side == side.id]
        shown = recruits if len(recruits) <= _FIGURES_SHOWN else recruits[: _FIGURES_SHOWN - 1]
        for number, recruit in enumerate(shown):
            x, character = row.left + 34 + number * 44, recruit.character
            canvas.image(art.base(livery, canvas.px(36)), (x, row.bottom - 25))
            spot = canvas.image(art.miniature(character.miniature, canvas.px(48)), (x, row.bottom - 30))
            later = f"\nArrives in round {recruit.arrives}." * (recruit.arrives > 1)
            canvas.hotspot(spot, tip=say(recruit.name, summary_of(character) + later))
        if more := len(recruits) - len(shown):
            at = (row.left + 34 + len(shown) * 44, row.bottom - 27)
            canvas.text(f"+{more}", at, 15, palette.MUTED, True, "center")
        self._draw_seat(canvas, Rows(seat.move(0, 16), gap=8), side)

    def _draw_seat(self, canvas: Canvas, rows: Rows, side: Side) -> None:
        now, seat = self._controllers[side.id], partial(self._controllers.__setitem__, side.id)
        level = next(each for each in (now, side.controller, USUAL_LEVEL) if each != PERSON)
        person, computer = columns(rows.take(36), 2)
        hint = "Played by someone at this screen."
        button(canvas, person, "Person", partial(seat, PERSON), hint, "", now == PERSON, 14, id="person")
        hint = "It knows only what its side can see. Choose its level below."
        button(canvas, computer, "Computer", partial(seat, level), hint, "", now != PERSON, 14, id="computer")
        if now != PERSON:
            draw_levels(canvas, rows.take(30), now, seat, 12)
        elif roles := RULE_SETS[self._chosen.setup.rules].words.roles:
            role = with_controllers(self._as_set.setup, self._controllers).side(side.id).role
            choose = partial(self._roles.__setitem__, side.id)
            one_of(canvas, rows.take(30), ROLES, role, choose, roles.hint, id="role")
