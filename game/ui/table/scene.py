"""What a battle and the GM's table share: a map to pan and zoom, tools, prompts, and events to play."""

from collections.abc import Mapping, Sequence
from functools import partial

import pygame

from game.core.grid.geometry import Point
from game.engine.battle import Battle
from game.engine.decisions import TURN, Answer
from game.engine.events import Event
from game.engine.steps import Step
from game.model.pins import PinnedTemplate
from game.model.setup import Options
from game.play.battle.map_watch import MapWatch
from game.play.battle.match import Match
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.gm.overrides import ChangeOptions
from game.rules.tactics.systems.position import base_of
from game.ui.board.camera import Camera
from game.ui.board.ground.mat import Mat
from game.ui.board.ground.prerenderer import MapPrerenderer
from game.ui.board.miniatures import figure_at
from game.ui.board.pan_zoom import PanZoom
from game.ui.dialogs.box import Confirm
from game.ui.keyboard.cursor import Cursor
from game.ui.panels.log import LogPanel
from game.ui.panels.real_dice import EntryCard
from game.ui.screen import Host, Screen, pressed
from game.ui.sound.cues import EffectSounds
from game.ui.table.animator import Animator
from game.ui.table.hot_seat import HotSeat
from game.ui.table.regions import map_view
from game.ui.table.reloading import ART_ONLY, RELOADED, repainted
from game.ui.table.tool import Tool
from game.ui.table.toolbar import Toolbar
from game.ui.tv.picture import TvFeed
from game.ui.tv.seen_ground import Shown

_GRACE = 0.2  # seconds after an animation in which a click was still meant to skip it


class TableScene(Screen):
    def __init__(self, host: Host, match: Match, mat: Mat, animator: Animator) -> None:
        super().__init__(host)
        self.match, self.mat, self.animator = match, mat, animator
        self.camera = Camera(self.battle.table.setup.size, map_view(host.canvas))
        self.pan_zoom, self.log, self.toolbar = PanZoom(self.camera), LogPanel(), Toolbar(())
        self.cursor = Cursor(
            self.camera,
            lambda: self.animator,
            lambda: self.toolbar.is_dragging,
            lambda event, point: self.toolbar.take(event, point),
        )
        self._sounds = EffectSounds(host.speaker)
        self.prerenderer = MapPrerenderer()
        self.entry_card = EntryCard(self.answer)
        self.inspected: str | None = None  # the figure that the figure panel stays on
        self._skipping, self._grace = False, 0.0
        self.hot_seat: HotSeat | None = None  # with none, nothing is secret
        self.gm_view = False
        self.tv_reveals = False  # the GM has lifted the fog from the players' screen
        self.tv_shown: dict[str, Shown] = {}  # the terrain that the players' screen has shown to each side
        self.watch = MapWatch()
        self._known: tuple[object, Knowledge, Battle] | None = None

    @property
    def battle(self) -> Battle:
        return self.match.battle

    @property
    def pins(self) -> tuple[PinnedTemplate, ...]:
        return self.battle.pins

    def keep_pins(self, pins: tuple[PinnedTemplate, ...]) -> None:
        self.battle.pins = pins

    @property
    def options(self) -> Options:
        return self.battle.table.options

    def set_options(self, options: Options) -> None:
        self.override([ChangeOptions(options)])

    @property
    def reinforcements(self) -> Mapping[str, int]:
        """Reinforcements that stand on the map only for the GM to place, each with its round."""
        return {}

    @property
    def viewer(self) -> str | None:
        """The side whose knowledge is on show; None shows everything."""
        tool = self.toolbar.in_hand
        return (
            None if self.hot_seat is None or self.gm_view or (tool and tool.sees_all) else self.hot_seat.side
        )

    @property
    def known(self) -> Battle:
        """The battle as the viewer may know it: ask this for offers, refusals and odds."""
        return self._knowledge()[1]

    def _knowledge(self) -> tuple[Knowledge, Battle]:
        battle = self.battle
        moment = (
            battle.table.world,
            len(battle.table.events),
            id(battle.pending),
            battle.pending,
            self.viewer,
        )
        if self._known is None or self._known[0] != moment:
            knowledge = Knowledge(battle.table, self.viewer)
            self._known = (moment, knowledge, knowledge.battle(battle))
        return self._known[1:]

    @property
    def listening(self) -> bool:
        """Whether the battle as shown is waiting for a person."""
        seated = self.hot_seat is None or (
            self.hot_seat.wanted in (None, self.hot_seat.side) and not self.hot_seat.curtained
        )
        return not self.animator.busy and self.match.waits_on_person and seated

    def update(self, seconds: float) -> bool:
        animator, speed = self.animator, self.host.settings.speed
        moving = (animator.busy and not animator.bout.held) or bool(animator.effects)
        moving |= self.pan_zoom.update(seconds, self.host.canvas.pointer, self.host.canvas.surface.size)
        moving |= self.mat.animate(seconds * speed) | self.prerenderer.work(seconds)
        animator.update(seconds * speed)
        halted = animator.bout.held or (self.toolbar.in_hand and self.toolbar.in_hand.halts_play)
        if not halted and self.battle.pending and not self.match.waits_on_person:
            if self.match.think() and not animator.busy:
                self.play(self.match.advance())
                animator.update(0)
            moving = True
        moving |= self.watch.poll(self.mat.map, self.reload_map)
        for tool in self.toolbar.tools:
            moving |= tool.update()
        if self._skipping or not speed:
            animator.skip()
        self._skipping &= bool(self.battle.pending) and not (self.listening or animator.bout.held)
        self._grace = _GRACE if animator.busy and not animator.bout.held else self._grace - seconds
        self.follow_focus()
        return moving or self._grace > 0

    def sound(self) -> None:
        """Everyone can hear, so sound follows the players' screen, and stops while a player looks away."""
        heard, hushed = self.host.tv.animator or self.animator, bool(self.hot_seat and self.hot_seat.private)
        self._sounds.listen(heard.effects, self.host.settings.volume, hushed)
        self.animator.effects.begun.clear()

    @property
    def patience(self) -> float:
        speed = self.host.settings.speed
        return self.mat.next_frame / speed if speed else super().patience

    def reload_map(self) -> None:
        self.mat, same = repainted(self.mat, self.battle.table)
        if same:
            self.host.notify(RELOADED)
        else:
            self.host.tell("Only the art was reloaded", ART_ONLY)

    def follow_focus(self) -> None:
        if self.animator.focus and not self.pan_zoom.dragging:
            self.camera.reveal(self.animator.focus)
            self.animator.focus = None

    @property
    def holds_dice(self) -> bool:
        """Whether the last roll stays on show, however old it is."""
        return self.is_prompted

    @property
    def is_prompted(self) -> bool:
        """Whether the person at the screen is being asked something other than to take a turn."""
        return self.listening and self.battle.pending is not None and self.battle.pending.kind != TURN

    @property
    def tv_feed(self) -> TvFeed:
        return TvFeed(
            self.animator,
            self.mat,
            self.battle,
            self.pins,
            self.reinforcements,
            self.tv_reveals,
            self.tv_shown,
        )

    def is_in_hand(self, tool: Tool) -> bool:
        return self.toolbar.in_hand is tool

    def take_tool(self, tool: Tool) -> None:
        """Asks first, if the tool would show two players at one screen each other's secrets."""
        pick = partial(self.toolbar.pick, tool)
        if tool.sees_all and self.viewer and self.hot_seat and self.hot_seat.keeps_secrets:
            text = f"The {tool.label} tool shows every side's secrets while it is in hand."
            self.host.open(Confirm(self.host, "Show everything", text, pick))
        else:
            pick()

    def answer(self, answer: Answer) -> None:
        self.play(self.match.attempt(answer, self._knowledge()[0]))

    def override(self, steps: Sequence[Step]) -> None:
        """Runs steps for the GM, outside anyone's turn."""
        self.play(self.match.override(steps))

    def play(self, events: list[Event]) -> None:
        self.animator.play(events)

    def stop_asking(self, accept: bool) -> None:
        decision = self.battle.pending
        assert decision
        self.host.settings.set_policy(decision.side, decision.kind, "always" if accept else "never")
        self.host.keep_settings()
        # The setting gives the answer, so Undo does not stop here.
        self.play(self.match.advance())

    def inspect(self, who: str) -> None:
        self.inspected = who
        self.camera.reveal(base_of(self.animator.shown, who).centre)

    def undo(self) -> None:
        raise NotImplementedError

    def redo(self) -> None:
        raise NotImplementedError

    def save(self) -> None:
        raise NotImplementedError

    def pause(self) -> None:
        raise NotImplementedError

    def handle(self, event: pygame.Event) -> None:
        pointer = self.host.canvas.pointer
        aimed = event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        if aimed and pointer and not self.camera.view.collidepoint(pointer):  # a panel's bare ground
            return
        if self.toolbar.take(event, self.camera.point(pointer or self.camera.view.center)):
            return
        if event.type == pygame.KEYDOWN:
            self.key(event)
        button = self.pan_zoom.handle(event, pointer)
        if button == pygame.BUTTON_RIGHT and not self.back_out():
            self.inspected = figure_at(self.animator.shown, self.camera.point(event.pos))
        elif button == pygame.BUTTON_LEFT and (self.animator.busy or self._grace > 0):
            self.skip()
        elif button == pygame.BUTTON_LEFT:
            (self.toolbar.in_hand or self).click(self.camera.point(event.pos))

    def click(self, point: Point) -> None:
        self.inspected = figure_at(self.animator.shown, point)

    def key(self, event: pygame.Event) -> None:
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if pressed(event, pygame.K_y) or (pressed(event, pygame.K_z) and event.mod & pygame.KMOD_SHIFT):
                self.redo()
            elif pressed(event, pygame.K_z):
                self.undo()
            elif pressed(event, pygame.K_s):
                self.save()
        elif pressed(event, pygame.K_ESCAPE) and not self.back_out():
            self.pause()
        elif pressed(event, pygame.K_SPACE):
            self.skip()
        elif pressed(event, pygame.K_f):
            self.camera.fit()
        elif pressed(event, pygame.K_t):
            self.mat.tracing = not self.mat.tracing

    def skip(self) -> None:
        """Skips animation to the end of this figure's turn, or to a person's next decision."""
        self.animator.skip()
        self._skipping = not self.listening

    def back_out(self) -> bool:
        return self.toolbar.back_out()
