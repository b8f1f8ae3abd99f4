"""The Group tool: moves the followers who act together, and has them attack, with one click."""

from functools import partial
from typing import Protocol

import pygame
from pygame import FRect

from game.core.grid.geometry import Point, cell_at, centre_of
from game.engine.battle import Battle
from game.engine.decisions import TURN, Answer
from game.engine.events import Tone
from game.engine.previews import Preview, percent
from game.engine.table import Table
from game.engine.table_cache import while_unchanged
from game.play.battle import orders
from game.play.battle.orders import MemberPlan, Order
from game.rules.tactics.systems.position import base_of, fighters, foes_of
from game.ui.board.camera import Camera
from game.ui.board.miniatures import figure_at
from game.ui.board.overlays import guides, plans
from game.ui.board.view import Overlay
from game.ui.kit import odds_card, palette, widgets
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows
from game.ui.kit.vector_batch import VectorBatch
from game.ui.table.regions import box_around, figure_box
from game.ui.table.tool import Tool, ToolHost
from game.ui.table.toolbar import Toolbar

_LISTED = 9
_SWITCHES = (
    ("Keep formation", "_in_formation", "When off, they gather round the cell."),
    ("Attack after marching", "_attack", "Each attacks the nearest foe that it can."),
    ("Run if need be", "_run", "Those who run may go further, but may not manage to attack."),
)
_group_of = while_unchanged(orders.group_of)


class GroupHost(ToolHost, Protocol):
    toolbar: Toolbar

    @property
    def battle(self) -> Battle: ...
    @property
    def known(self) -> Battle: ...
    @property
    def listening(self) -> bool: ...
    def answer(self, answer: Answer) -> None: ...


class GroupTool(Tool):
    id, label, icon = "group", "Group", "group"
    purpose = "Move all the figures that act together, and have them attack, with one click."
    scene: GroupHost

    def __init__(self, scene: GroupHost) -> None:
        super().__init__(scene)
        self._in_formation, self._run, self._attack = True, False, True
        self._planned: tuple[Order, int, list[MemberPlan]] | None = None
        self._leader_waits: tuple[object, object] = (None, None)
        self._under_way: orders.OrderRunner | None = None

    @property
    def _group(self) -> tuple[str, ...]:
        pending = self.scene.known.pending
        ready = self.scene.listening and pending and pending.kind == TURN
        return _group_of(self.scene.known.table, pending.who) if pending and ready else ()

    def refusal(self) -> str:
        pending, group, table = self.scene.known.pending, self._group, self.scene.known.table
        if not pending or len(group) < 2:
            return (
                f"It needs two or more {table.rules.words.followers} that act together, and are still to act."
            )
        moment = (table, len(self.scene.battle.table.events))
        if self._leader_waits[0] != moment:  # offers are too slow to ask for in every frame
            self._leader_waits = (
                moment,
                pending.who in group or orders.give_way(table, pending.who, group[0]),
            )
        if not self._leader_waits[1]:
            return f"{table.name(pending.who)} has begun to act. End that turn first."
        return ""

    def hint(self) -> str:
        return self.refusal() or "Click a foe to attack it together, or a cell to march there."

    def _order(self, point: Point | None) -> Order | None:
        table, group = self.scene.known.table, self._group
        if point is None or self.refusal() or not table.board.contains(point):
            return None
        if (figure := figure_at(table, point)) in foes_of(table, group[0]):
            return Order(group, foe=figure, run=self._run)
        point = centre_of(cell_at(point))
        posts = orders.formation(table, group, point) if self._in_formation else None
        return Order(group, None, point, posts, self._run, self._attack)

    def _parts(self, point: Point | None) -> list[MemberPlan]:
        if (order := self._order(point)) is None:
            return []
        moment = len(self.scene.battle.table.events)
        if self._planned is None or self._planned[:2] != (order, moment):
            self._planned = (order, moment, orders.predict(self.scene.known.table, order))
        return self._planned[2]

    def click(self, point: Point) -> None:
        if order := self._order(point):
            self._under_way = orders.OrderRunner(order, self.scene.battle)
            self.scene.toolbar.pick(None)

    def update(self) -> bool:
        if self._under_way is None or not self.scene.listening:
            return False
        if answer := self._under_way.next_answer(self.scene.known.table):
            self.scene.answer(answer)
        elif self._under_way.done:
            self._under_way = None
        return answer is not None

    def show(self, over: Overlay, point: Point | None) -> None:
        parts, table = self._parts(point), self.scene.known.table
        over.ringed.update(dict.fromkeys(self._group, palette.GOLD))
        over.ringed.update({part.foe: palette.HARM for part in parts if part.foe})
        over.marks.append(partial(_draw_parts, table, parts, self.scene.host.canvas.px(12)))

    def panel_height(self, room: float) -> float:
        return 150

    def draw_panel(self, canvas: Canvas, box: FRect) -> None:
        rows, followers = Rows(box.inflate(-28, -24), 4), self.scene.known.table.rules.words.followers
        canvas.text(
            f"Orders for {len(self._group)} {followers}", rows.take(26, 10).midleft, 17, palette.GOLD, True
        )
        for label, name, hint in _SWITCHES:
            change = partial(setattr, self, name)
            widgets.switch(canvas, rows.take(26), label, getattr(self, name), change, hint, id=f"group{name}")

    def draw_over(self, canvas: Canvas, area: FRect, point: Point | None) -> None:
        if not (point and (parts := self._parts(point))):
            return
        table, camera = self.scene.known.table, self.scene.camera
        ends = [centre_of(cell) for part in parts if part.route for cell in part.route.cells]
        spare = [figure_box(canvas, camera, base_of(table, who)) for who in fighters(table)]
        spare += [box_around(canvas, camera, [end], 14) for end in ends]
        odds_card.draw_clear_of(
            canvas, _card(table, parts), box_around(canvas, camera, [point], 70), area, spare
        )


def _card(table: Table, parts: list[MemberPlan]) -> Preview:
    rows: list[tuple[str, str, Tone]] = []
    hits = [part.attack.chances[0].chance for part in parts if part.attack and part.attack.chances]
    for part in parts[:_LISTED]:
        steps = [f"{part.route.inches}{table.rules.words.unit}"] if part.route else []
        if part.foe and part.attack and part.attack.chances:
            steps.append(f"{percent(part.attack.chances[0].chance)} on {table.name(part.foe)}")
        rows.append((table.name(part.who), ", ".join(steps) or "stays", "good" if part.attack else "plain"))
    if parts[_LISTED:]:
        rows.append((f"and {len(parts) - _LISTED} more", "", "quiet"))
    expected = f"{sum(hits):.1f} hits expected from {len(hits)}. " if hits else ""
    warnings = tuple(dict.fromkeys(warning for part in parts for warning in part.warnings))
    return Preview(
        "Group order", f"{expected}Each then ends its turn.", rows=tuple(rows), warnings=warnings[:4]
    )


def _draw_parts(
    table: Table, parts: list[MemberPlan], text: int, surface: pygame.Surface, camera: Camera
) -> None:
    batch, labels = VectorBatch(), []
    for part in parts:
        base = base_of(table, part.who)
        if part.foe:
            there = base.at(part.route.cells[-1]) if part.route else base
            ends = [camera.pixel(there.centre), camera.pixel(base_of(table, part.foe).centre)]
            batch.line(ends, palette.HARM, 2, dash=5)
        labels += plans.draw_plan(batch, camera, table, part.who, Preview("", route=part.route))
    batch.onto(surface)
    guides.draw_labels(surface, labels, text)
