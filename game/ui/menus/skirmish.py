"""The quick skirmish: a map, a warband, a kind of foe and a difficulty."""

from functools import lru_cache, partial
from pathlib import Path

import pygame
from pygame import FRect

from game.content.maps.map_files import is_picture
from game.content.reading.errors import BadFileError
from game.content.reading.text import printable
from game.content.savage.companies import BandDraft, companies
from game.content.savage.warbands import SHIPPED, Warband
from game.content.scenario.scenarios import MAP_SUFFIXES, read_map_alone
from game.model.setup import USUAL_LEVEL
from game.play.battle.starting import fresh_seed
from game.play.savage.skirmish import DIFFICULTIES, OURS, THEIRS, Skirmish, build_skirmish, skirmish_maps
from game.ui.battle.scene import BattleScene
from game.ui.board.ground.mat import Mat
from game.ui.characters.roster.band_editor import BandEditor
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.widgets import Scroller, heading, one_of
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
        sound = {each.file: each for each in companies() if isinstance(each, Warband)}
        usual = {OURS: SHIPPED / "wardens.toml", THEIRS: SHIPPED / "raiders.toml"}
        self._bands = {side: sound.get(file) or next(iter(sound.values())) for side, file in usual.items()}
        self._lists = {OURS: Scroller(), THEIRS: Scroller()}
        self._reveal()
        self._difficulty, self._level, self._seed = "Fair", USUAL_LEVEL, fresh_seed()
        self.skirmish = self._build()

    def _reveal(self) -> None:
        """The user's own come first, and can push the chosen warband off the list's foot."""
        listed = list(companies())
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
        for band in companies():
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
            battle.again, battle.another = self._start, ("New skirmish", partial(self.host.show, self))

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
        self._draw_ground(canvas, FRect(body.left, body.top, 572, body.height))
        self._draw_side(canvas, FRect(body.left + 586, body.top, 300, body.height), OURS, "Your warband")
        self._draw_side(canvas, FRect(body.left + 900, body.top, 300, body.height), THEIRS, "The kind of foe")
        canvas.button(
            self.foot(body, 586, 150),
            "New warband…",
            lambda: self.host.show(BandEditor(self.host, BandDraft(), None, self._take_new)),
            say("New warband", "Gather any characters, your own among them."),
            size=15,
        )
        tip = say("Roll again", "Draws other foes of the same kind and worth.")
        canvas.button(self.foot(body, body.width - 380, 150), "Roll again", self._roll, tip, size=15)
        self.onward(canvas, body, "Start battle", self._start)

    def _draw_ground(self, canvas: Canvas, box: FRect) -> None:
        canvas.plate(box)
        row = FRect(box.left + 14, box.top + 12, box.width - 28, 20)
        heading(canvas, row, "Map")
        canvas.text("or drop a Tiled map here", row.midright, 12, palette.FAINT, anchor="midright")
        maps = [(printable(file.stem).capitalize(), file) for file in self._maps]
        one_of(
            canvas,
            FRect(row.left, row.bottom + 2, row.width, 32),
            maps,
            self._map,
            partial(self._set, "_map"),
            size=13,
        )
        frame = FRect(row.left, box.top + 76, row.width, 350)
        canvas.image(preview(self.skirmish.scenario, canvas.pixels(frame).size), frame.center)
        left, right = (
            FRect(row.left, frame.bottom + 10, 304, 20),
            FRect(row.right - 222, frame.bottom + 10, 222, 20),
        )
        heading(canvas, left, "Difficulty")
        heading(canvas, right, "The computer's level")
        names = [(name, name) for name in DIFFICULTIES]
        choose, hint = (
            partial(self._set, "_difficulty"),
            "Sets how much the foes are worth beside your warband.",
        )
        one_of(canvas, left.move(0, 29).inflate(0, 14), names, self._difficulty, choose, hint, 14)
        draw_levels(canvas, right.move(0, 29).inflate(0, 14), self._level, partial(setattr, self, "_level"))
        worth = f"These foes are worth {self.skirmish.ratio:.0%} of your warband."
        canvas.text(worth, (row.left, box.bottom - 52), 15, bold=True)
        note = self.skirmish.doubt or "Worth comes from each figure's dice, weapons, Parry and Toughness."
        canvas.text(
            note, (row.left, box.bottom - 28), 13, palette.BAD if self.skirmish.doubt else palette.MUTED
        )

    def _draw_side(self, canvas: Canvas, box: FRect, side: str, title: str) -> None:
        canvas.plate(box, edge=palette.livery(self.skirmish.scenario.setup, side).colour)
        inner, chosen = box.inflate(-28, -24), self._bands[side]
        heading(canvas, FRect(inner.left, inner.top, inner.width, 20), title)
        rows = FRect(inner.left, inner.top + 22, inner.width, _ROWS * 31)
        draw_companies(canvas, rows, self._lists[side], companies(), chosen, partial(self._choose, side))
        canvas.fill(FRect(inner.left, rows.bottom + 8, inner.width, 1), palette.EDGE)
        canvas.paragraph(
            chosen.description, (inner.left, rows.bottom + 18), inner.width, 13, palette.MUTED, 3
        )
        draw_force(
            canvas, FRect(inner.left, inner.bottom - 186, inner.width, 180), self.skirmish.scenario, side
        )
