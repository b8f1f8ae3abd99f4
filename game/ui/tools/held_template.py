"""The area attack that the Template tool holds over the map: its settings, its odds and its commands."""

import math
from collections.abc import Sequence
from typing import Any, Protocol

from game.content.reading.errors import BadFileError
from game.core.areas.templates import Template
from game.core.grid.geometry import Point, bearing
from game.engine.battle import Battle
from game.engine.contracts.area_trials import AreaTrial
from game.engine.decisions import Answer, Refusal
from game.engine.previews import AreaOdds, Preview
from game.engine.real_dice.dice_input import by_hand
from game.engine.ruleset import rules_of
from game.engine.steps import Step
from game.engine.table import Table
from game.engine.table_cache import table_state, while_unchanged
from game.model.components import TABLE
from game.model.setup import Options
from game.play.user.locks import exclusive
from game.rules.tactics.gm.overrides import OutOfTurn
from game.rules.tactics.systems.position import base_of, fighters, in_fight, side_of
from game.ui import pictures
from game.ui.board.effect_drawing import overlay_of
from game.ui.board.ground.mat import Mat
from game.ui.board.view import Overlay
from game.ui.table.tool import ToolHost
from game.ui.tools.template_advice import Advice
from game.ui.tools.template_pins import Pin, Pinboard, PinStore, show_pins

_SNAP, _FINE = 0.5, 0.05  # inches


class TemplateHost(ToolHost, PinStore, Protocol):
    mat: Mat

    @property
    def battle(self) -> Battle: ...
    @property
    def listening(self) -> bool: ...
    @property
    def options(self) -> Options: ...
    def set_options(self, options: Options) -> None: ...
    def answer(self, answer: Answer) -> None: ...
    def override(self, steps: Sequence[Step]) -> None: ...


class HeldTemplate:
    def __init__(self, scene: TemplateHost) -> None:
        self.scene, self.advice = scene, Advice(scene, scene.answer)
        self._pinboard = Pinboard(scene)
        self.editing: Pin | None = None
        self.snapped = True
        self.choosing = False  # the next click picks the thrower
        self.spared: str | None = None  # the side whose figures are friends, once the user has said
        self.odds: Preview | Refusal = Refusal("unplaced", "Point at the map.")
        self._area_trials = rules_of(scene.battle.table).area_trials
        self._trial = self._area_trials.usual
        self.placed = self.rolled = False
        self.hover: Point | None = None
        self._asked: object = None

    @property
    def pins(self) -> list[Pin]:
        return self._pinboard.pins

    def update(self, dragged: bool) -> bool:
        """Follows the scene's rules and pins. Returns whether anything needs drawing again."""
        if (
            area_trials := rules_of(self.table).area_trials
        ) is not self._area_trials:  # the scene has changed its rules
            self._area_trials, self._trial, self.placed = area_trials, area_trials.usual, False
        if self._pinboard.fetch():
            self.editing = None
            return True
        settled = not (dragged or self.is_rolling)
        return self.advice.update() | (settled and self._pinboard.store())

    @property
    def is_rolling(self) -> bool:
        return self.rolled and (self.scene.animator.busy or self.is_prompted)

    @property
    def table(self) -> Table:
        return self.scene.animator.shown

    @property
    def trial(self) -> AreaTrial:
        """The attack as set, with defaults for whatever is unset or no longer on the table."""
        table, trial = self.table, self._trial
        if trial.who and not in_fight(table, trial.who):
            trial = trial._replace(who=TABLE, arm="")
        elif trial.arm and trial.arm not in rules_of(table).area_trials.arms(table, trial.who):
            trial = trial._replace(arm="")
        hot_seat = self.scene.hot_seat
        sides = sorted(
            _sides_present(table), key=lambda side: not hot_seat or side != hot_seat.side
        )  # at the screen
        side = (sides[0] if sides[1:] else "") if self.spared is None else self.spared
        return trial._replace(
            point=trial.point if self.placed else self.hover or _busiest_point(table, self._trial.who),
            side=side,
        )

    @property
    def preview(self) -> Preview | None:
        return self.odds if isinstance(self.odds, Preview) else None

    @property
    def showing(self) -> bool:
        """Whether the odds are shown. They are hidden during a roll, and while its result shows."""
        return not (self.rolled or self.choosing or self.scene.animator.busy or self.is_prompted)

    @property
    def is_prompted(self) -> bool:
        pending = self.scene.battle.pending
        return bool(pending and pending.options and self.scene.listening)

    @property
    def turns(self) -> bool:
        return not self.trial.who and self._area_trials.shaped

    def change(self, **settings: Any) -> None:
        self._trial, self.rolled = self._trial._replace(**settings), False
        self.update_odds()

    def put(self, point: Point) -> None:
        self.placed = True
        self.change(point=point)

    def snap(self, point: Point) -> Point:
        """Rounds a point to the grid, but never onto or across a wall."""
        board = self.table.board
        step = _SNAP if self.snapped else _FINE
        x, y = (round(at / step) * step for at in point)
        x, y = point if board.wall_between(point, (x, y)) else (x, y)
        return min(max(x, _FINE), board.size[0] - _FINE), min(max(y, _FINE), board.size[1] - _FINE)

    def update_odds(self) -> None:
        table, trial = self.table, self.trial
        if (asked := (trial, table_state(table))) != self._asked:
            self._asked, self.odds = asked, rules_of(table).area_trials.preview(table, trial)
        if self.editing and self.preview and self.preview.template:
            self.editing.trial, self.editing.template = trial, self.preview.template

    def pin(self) -> None:
        """Leaves the template on the map, and starts another."""
        assert self.preview
        assert self.preview.template
        if self.editing is None:
            self._pinboard.add(self.preview.title, self.trial, self.preview.template)
        self.placed, self.rolled, self.editing = False, False, None

    def edit(self, pin: Pin) -> None:
        self._trial, self.editing = pin.trial, pin
        self.put(pin.trial.point)

    def unpin(self, pin: Pin) -> None:
        self.pins.remove(pin)
        if pin is self.editing:
            self.placed, self.editing = False, None

    def find_best(self) -> None:
        self.advice.soon(self._move_to_best)

    def _move_to_best(self) -> None:
        table, trial = self.table, self.trial
        shape = self._shape()
        swivels = not (trial.who or shape.is_blast)

        def towards(point: Point) -> AreaTrial:
            return (
                trial._replace(angle=bearing(trial.point, point)) if swivels else trial._replace(point=point)
            )

        def judge(point: Point) -> AreaOdds | None:
            odds = rules_of(table).area_trials.preview(table, towards(point))
            return odds.area_odds if isinstance(odds, Preview) else None

        pivot, side = (
            (base_of(table, trial.who).centre, side_of(table, trial.who))
            if trial.who
            else (trial.point, trial.side)
        )
        if best := self.advice.search(table, judge, shape, pivot, side):
            self._trial = towards(best)
            self.put(self._trial.point)

    def _shape(self) -> Template:
        """The template's size and kind, even while its aim is refused."""
        trial = self.trial
        here = trial._replace(point=base_of(self.table, trial.who).centre) if trial.who else trial
        odds = rules_of(self.table).area_trials.preview(self.table, here)
        return (odds.template if isinstance(odds, Preview) else None) or Template(
            trial.shape, trial.point, 0, trial.radius
        )

    def roll(self, typed: bool) -> None:
        table, trial = self.scene.battle.table, self.trial
        self.put(trial.point)
        if isinstance(
            rules_of(table).area_trials.preview(table, trial), Refusal
        ):  # by terrain that has not been seen
            self.scene.host.notify("Something unseen prevents it.")
            return
        steps = rules_of(table).area_trials.steps(table, trial)
        self.rolled = True
        steps = by_hand(steps) if typed else steps
        # In a battle, the log must tell this from an attack that a figure spent its action on.
        self.scene.override([OutOfTurn(trial.who), *steps] if self.scene.battle.table.clock.round else steps)

    def export(self) -> None:
        assert self.preview
        over = Overlay(
            poses=self.scene.animator.poses(), fog=overlay_of(self.scene.animator, self.scene.camera).fog
        )
        show_pins(over, self.table, [pin for pin in self.pins if pin is not self.editing])
        try:
            picture = pictures.area_picture(self.table, self.scene.mat, self.preview, self.trial.who, over)
            with exclusive():
                pictures.write_png(picture, path := pictures.fresh_path(self.table.setup.name))
        except BadFileError as error:
            self.scene.host.tell("The picture was not saved", str(error))
        else:
            self.scene.host.tell("Picture saved", str(path))


@while_unchanged
def _sides_present(table: Table) -> list[str]:
    present = {side_of(table, who) for who in fighters(table)}
    return [side.id for side in table.setup.sides if side.id in present]


@while_unchanged
def _busiest_point(table: Table, thrower: str) -> Point:
    """The default aim: the figure with the most others near it."""
    centres = [base_of(table, who).centre for who in fighters(table) if who != thrower]
    middle = (table.board.size[0] / 2, table.board.size[1] / 2)
    return min(centres, key=lambda at: sum(min(4, math.dist(at, other)) for other in centres), default=middle)
