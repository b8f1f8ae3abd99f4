"""The quick skirmish: a map, a warband, a kind of foe and a difficulty."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.maps.map_files import is_picture
from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.savage.warband_drafts import WarbandDraft
from game.content.savage.warband_lists import warband_choices
from game.content.savage.warbands import SHIPPED, Warband
from game.content.scenario.scenarios import MAP_SUFFIXES, read_map_alone
from game.model.setup import USUAL_LEVEL
from game.play.battle.starting import fresh_seed
from game.play.savage.skirmish import DIFFICULTIES, OURS, THEIRS, Skirmish, build_skirmish, skirmish_maps
from game.ui.battle.scene import BattleScene
from game.ui.board.ground.mat import Mat
from game.ui.characters.roster.band_editor import BandEditor
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, button, heading, one_of
from game.ui.menus.page import Page
from game.ui.panels.force import draw_companies, draw_force, draw_levels, preview
from game.ui.screen import Host, pressed

_ground = lru_cache(maxsize=8)(read_map_alone)
_ROLLS_FOR_A_CHANGE = 8
_ROWS = 8


class SkirmishScreen(Page):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._maps = skirmish_maps()
        self._map = next(file for file in self._maps if file.stem == "village")
        self._dropped = _ground(self._map)
        sound = {each.file: each for each in warband_choices() if isinstance(each, Warband)}
        usual = {OURS: SHIPPED / "wardens.toml", THEIRS: SHIPPED / "raiders.toml"}
        self._bands = {side: sound.get(file) or next(iter(sound.values())) for side, file in usual.items()}
        self._lists = {OURS: Scroller(), THEIRS: Scroller()}
        self._scroll_to_chosen()
        self._difficulty, self._level, self._seed = "Fair", USUAL_LEVEL, fresh_seed()
        self.skirmish = self._build()

    def _scroll_to_chosen(self) -> None:
        """Scrolls each list to its chosen warband, which the user's own may have pushed out of view."""
        listed = list(warband_choices())
        for side, band in self._bands.items():
            self._lists[side].first = listed.index(band) - _ROWS + 1 if band in listed else 0

    def _build(self) -> Skirmish:
        ground = _ground(self._map) if self._map in skirmish_maps() else self._dropped
        wanted = DIFFICULTIES[self._difficulty]
        return build_skirmish(ground, self._bands[OURS], self._bands[THEIRS], wanted, USUAL_LEVEL, self._seed)

    def _set(self, name: str, value: object) -> None:
        before = getattr(self, name)
        setattr(self, name, value)
        try:
            self.skirmish = self._build()
        except BadFileError as error:
            setattr(self, name, before)
            self.host.tell("That fight cannot be laid out", str(error))

    def _choose(self, side: str, warband: Warband) -> None:
        self._set("_bands", self._bands | {side: warband})

    def _take_new(self, file: Path | None) -> None:
        self.host.show(self)
        for band in warband_choices():
            if isinstance(band, Warband) and band.file == file:
                self._choose(OURS, band)

    def _roll(self) -> None:
        names = [recruit.name for recruit in self.skirmish.scenario.recruits]
        for _ in range(_ROLLS_FOR_A_CHANGE):
            self._set("_seed", fresh_seed())
            if names != [recruit.name for recruit in self.skirmish.scenario.recruits]:
                return
        self.host.notify("No other mix of these foes fits that difficulty.")

    def _start(self) -> None:
        self.host.start(self.skirmish.scenario, {THEIRS: self._level})
        if isinstance(battle := self.host.scene, BattleScene):
            battle.again, battle.another = (
                self._start,
                ("another", "New skirmish", partial(self.host.show, self)),
            )

    def handle(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER):
            self._start()
        super().handle(event)

    def dropped(self, path: Path) -> None:
        if path.suffix.lower() not in MAP_SUFFIXES or is_picture(path):
            self.host.open_file(path)
            return
        try:
            ground = read_map_alone(path)
            Mat(ground.setup, ground.board, ground.map)  # a damaged picture is refused here
        except BadFileError as error:
            self.host.tell("That file cannot be opened", str(error))
            return
        self._dropped = ground
        self._maps = list(dict.fromkeys([*skirmish_maps(), path]))
        self._set("_map", path)

    def draw(self, canvas: Canvas) -> None:
        body = self.frame(canvas, "Quick skirmish")
        ground, ours, theirs = columns(body, [None, 300, 300], 14)
        self._draw_map(canvas, ground)
        self._draw_side(canvas, ours, OURS, "Your warband")
        self._draw_side(canvas, theirs, THEIRS, "The kind of foe")
        self.main_button(canvas, "Start battle", self._start, id="start")
        hint = "Draws other foes of the same kind and worth."
        button(canvas, self.footer.take_last(150), "Roll again", self._roll, hint, size=15, id="roll_again")
        spot, hint = (
            self.footer.take(150).move_to(left=ours.left),
            "Gather any characters, your own among them.",
        )
        button(canvas, spot, "New warband…", self._new_warband, hint, size=15, id="new_warband")

    def _new_warband(self) -> None:
        self.host.show(BandEditor(self.host, WarbandDraft(), None, self._take_new))

    def _draw_map(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        rows = Rows(box.inflate(-28, -24), gap=2)
        heading(canvas, top := rows.take(20), "Map")
        canvas.text("or drop a Tiled map here", top.midright, 12, palette.FAINT, anchor="midright")
        maps = [(printable(file.stem).capitalize(), file) for file in self._maps]
        one_of(canvas, rows.take(32, 10), maps, self._map, partial(self._set, "_map"), size=13, id="map")
        frame = rows.take(350, 10)
        canvas.image(preview(self.skirmish.scenario, canvas.pixels(frame).size), frame.center)
        left, right = (Rows(half, gap=2) for half in columns(rows.rest, [304, 222], 18))
        heading(canvas, left.take(20), "Difficulty")
        names, choose = [(name, name) for name in DIFFICULTIES], partial(self._set, "_difficulty")
        hint = "Sets how much the foes are worth beside your warband."
        one_of(canvas, left.take(34), names, self._difficulty, choose, hint, 14, id="difficulty")
        heading(canvas, right.take(20), "The computer's level")
        draw_levels(canvas, right.take(34), self._level, partial(setattr, self, "_level"))
        worth = f"These foes are worth {self.skirmish.ratio:.0%} of your warband."
        canvas.text(worth, (top.left, box.bottom - 52), 15, bold=True)
        note = self.skirmish.doubt or "Worth comes from each figure's dice, weapons, Parry and Toughness."
        colour = palette.BAD if self.skirmish.doubt else palette.MUTED
        canvas.text(note, (top.left, box.bottom - 28), 13, colour)

    def _draw_side(self, canvas: Canvas, box: FRect, side: str, title: str) -> None:
        canvas.plate(box, edge=palette.livery(self.skirmish.scenario.setup, side).colour)
        rows, chosen = Rows(box.inflate(-28, -24)), self._bands[side]
        heading(canvas, rows.take(20, 2), title)
        choose = partial(self._choose, side)
        draw_companies(canvas, rows.take(_ROWS * 31, 8), self._lists[side], warband_choices(), chosen, choose)
        canvas.fill(rows.take(1, 9), palette.EDGE)
        canvas.paragraph(chosen.description, rows.rest.topleft, rows.rest.width, 13, palette.MUTED, 3)
        draw_force(canvas, rows.take_last(186), self.skirmish.scenario, side)
