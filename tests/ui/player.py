"""Drives the window as a user does: by pointing, clicking and pressing keys. Controls are found by id."""

import re

import pygame

from game.play.saves.autosave import wait_for_writes
from game.rules.tactics.systems.position import base_of, foes_of
from game.rules.tactics.systems.ranges import distance
from game.ui.battle.scene import BattleScene
from game.ui.dialogs.briefing import Briefing
from game.ui.menus.picker import Picker
from game.ui.window import Window


def has_id(spot, id):
    """Of a "group:key" id the first words are enough: "attack:Carbine" finds "attack:Carbine 29/30"."""
    return spot.id == id or (":" in id and bool(re.match(rf"{re.escape(id)}((?<=:)|[ :])", spot.id)))


class Player:
    reads_briefings = False

    def __init__(self, size=(1280, 720), seed=1):
        pygame.display.init()
        self.surface = pygame.display.set_mode(size)
        self.window = Window(self.surface, seed)
        self.send()

    @property
    def scene(self):
        return self.window.scene

    @property
    def battle(self):
        return self.scene.battle

    @property
    def dialog(self):
        return self.window.dialogs[-1] if self.window.dialogs else None

    @property
    def ids(self):
        return [spot.id for spot in self.window.canvas.hotspots]

    @property
    def labels(self):
        return [spot.label for spot in self.window.canvas.hotspots]

    @property
    def log(self):
        return [line.text for line in self.scene.animator.log]

    def send(self, *events, seconds=0.02):
        """Returns whether the window drew itself again."""
        drawn = self.window.frame(self.surface, [*events, *pygame.event.get()], seconds)
        wait_for_writes()
        return drawn

    def settle(self):
        """Waits until a person is needed."""
        for _ in range(5000):
            if self.send(seconds=5) and isinstance(self.scene, Picker) and not self.dialog:
                continue  # it is still reading its maps
            if isinstance(self.dialog, Briefing) and not self.reads_briefings:
                self.window.close()
            scene = self.scene
            if (
                self.dialog
                or not isinstance(scene, BattleScene)
                or scene.listening
                or scene.hot_seat.curtained
                or scene.animator.bout.held
            ):
                self.send(seconds=5)
                return
            if self.battle.outcome and not self.scene.animator.busy:
                return
        raise AssertionError("the window never came to rest")

    def point(self, pixel):
        self.send(pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0)))
        self.send()

    def click(self, pixel, button=1, wait=True):
        self.send(
            pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0)),
            *(
                pygame.Event(kind, pos=pixel, button=button)
                for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            ),
        )
        if wait:
            self.settle()

    def drag(self, start, end):
        self.point(start)
        self.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=start, button=1))
        self.point(end)
        self.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=end, button=1))
        self.settle()

    def spot(self, id, which=0):
        """The control with that id. An id that ends in a colon stands for any of its group."""
        found = [spot for spot in self.window.canvas.hotspots if has_id(spot, id)]
        found = [spot for spot in found if spot.id == id] or found
        assert found, f"no {id!r} among {self.ids}"
        return self._uncovered_first(found)[which]

    def reading(self, text, which=0):
        """The control whose words begin so: for a thing in a list that goes by its own name."""
        found = [spot for spot in self.window.canvas.hotspots if spot.label.startswith(text)]
        assert found, f"no {text!r} among {self.labels}"
        return self._uncovered_first(found)[which]

    def _uncovered_first(self, spots):
        return sorted(spots, key=lambda spot: self.window.canvas.at(spot.rect.center) is not spot)

    def press(self, id, which=0):
        self._press(self.spot(id, which))

    def pick(self, text, which=0):
        self._press(self.reading(text, which))

    def answer(self, option):
        self.press(f"option:{option.key}")

    def _press(self, spot):
        assert spot.click, f"{spot.id!r} is disabled"
        self.click(spot.rect.center)

    def key(self, key, mod=0):
        self.send(
            *(pygame.Event(kind, key=key, mod=mod, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP))
        )
        self.settle()

    def drop(self, path):
        self.send(pygame.Event(pygame.DROPFILE, file=str(path)))

    def pixel(self, point):
        return tuple(map(round, self.scene.camera.pixel(point)))

    def on(self, who):
        return self.pixel(base_of(self.battle.table, who).centre)

    def cell(self, x, y):
        return self.pixel((x + 0.5, y + 0.5))

    def where(self, who):
        return base_of(self.battle.table, who).cell

    def aim(self, pixel):
        """What the screen says that a click there would do."""
        self.point(pixel)
        return self.scene.aiming.at(self.scene.camera.point(pixel))

    def play_a_step(self):
        """Says yes to prompts; attacks the nearest foe that it can, or else walks towards the nearest."""
        decision, table = self.battle.pending, self.battle.table
        if decision.options:
            return self.answer(decision.options[0])
        foes = sorted(foes_of(table, decision.who), key=lambda foe: distance(table, decision.who, foe))
        aiming, base = self.scene.aiming, base_of(table, decision.who)
        for foe in foes:
            if aiming.at(base_of(table, foe).centre).action:
                return self.click(self.on(foe))
        goal = pygame.Vector2(base_of(table, foes[0]).centre)
        cells = [base.cell, *sorted(aiming.move.cells.keys() - aiming.move.running)]
        best = min(cells, key=lambda cell: goal.distance_to(base.at(cell).centre))
        if best != base.cell and aiming.weapon and not aiming.weapon.refusal:
            return self.click(self.pixel(base.at(best).centre))
        return self.key(pygame.K_RETURN)
