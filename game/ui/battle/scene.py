"""The battle scene: turns, undo, the autosave and the result."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.content.library.lessons import Card
from game.core.grid.geometry import Point
from game.engine.actions import Offer
from game.engine.battle import Battle
from game.engine.decisions import TURN
from game.engine.events import Event
from game.engine.real_dice.dice_input import SwitchDice, whose
from game.engine.ruleset import bout_on, only_bouts
from game.engine.turns import TurnBegan
from game.model.pins import PinnedTemplate
from game.model.setup import PERSON, RealDice
from game.play.battle.match import Match
from game.play.savage.guide import Guide
from game.play.saves.autosave import Autosave
from game.play.saves.moved_maps import is_shipped, linked
from game.rules.tactics.systems.position import base_of, fighters
from game.ui.battle import layout
from game.ui.battle.autosave_notice import AutosaveNotice
from game.ui.battle.bout.controls import BoutControls
from game.ui.battle.bout.screen import is_on
from game.ui.battle.curtain import draw_curtain
from game.ui.battle.group_tool import GroupTool
from game.ui.battle.lesson import Lesson
from game.ui.battle.referee import RefereeTool
from game.ui.board.ground.mat import Mat, find_mat
from game.ui.dialogs.box import Confirm
from game.ui.dialogs.briefing import Briefing
from game.ui.dialogs.lost_map import FIND, LostMap, MapBrowser
from game.ui.dialogs.pause import Pause
from game.ui.dialogs.saving import SaveAs
from game.ui.dialogs.victory import Choice, Victory
from game.ui.kit.canvas import Canvas
from game.ui.panels.action_bar import ActionBar
from game.ui.panels.action_options import ActionOptionsPanel
from game.ui.panels.log import LogPanel
from game.ui.screen import Host, pressed
from game.ui.table import table_layout
from game.ui.table.aiming import Aiming
from game.ui.table.animator import Animator
from game.ui.table.choices import TurnChoices
from game.ui.table.hot_seat import HotSeat
from game.ui.table.regions import regions
from game.ui.table.scene import TableScene
from game.ui.table.toolbar import Toolbar
from game.ui.tools.standard import STANDARD_TOOLS

_SMALLEST_OPENING_PPI = 20


def resume_battle(host: Host, battle: Battle, autosave: Autosave) -> "BattleScene":
    mat, trouble = find_mat(battle.table)
    scene = BattleScene(host, Match(battle, host.settings), mat, Animator(battle.table), autosave, None)
    host.show(scene)
    if trouble:
        host.open(LostMap(host, battle.table, trouble, scene.use_mat))
    return scene


class BattleScene(TableScene):
    def __init__(
        self,
        host: Host,
        match: Match,
        mat: Mat,
        animator: Animator,
        autosave: Autosave,
        again: Callable[[], None] | None,
    ) -> None:
        super().__init__(host, match, mat, animator)
        self._link_map()
        self._toolbars: dict[str | None, Toolbar] = {}  # each side's, with what it has left on the map
        self.hot_seat: HotSeat = HotSeat(match)
        if self.hot_seat.curtained:  # the first curtain is for whoever is first to be asked
            while self.battle.pending and not match.waits_on_person:
                animator.play(match.advance())
            self.hot_seat = HotSeat(match)
            if bout_on(self.battle.table):
                animator.skip()
        self._watch()
        animator.bout.waits_for_click = True
        self.bout = BoutControls(self, self._duel_choices)
        self._position_camera()
        self.bar = ActionBar(lambda: self.known, self.choose)
        self.toolbar = self._new_toolbar()
        self._aiming: Aiming | None = None
        self._chosen = TurnChoices()
        self.guide = Guide(self.battle)
        self.options_panel = ActionOptionsPanel()
        self._notice = AutosaveNotice(host, autosave)
        self.again, self._result_shown = again, False
        self.another: Choice = ("another", "New battle", host.show_picker)  # back to its set-up screen
        self.onward: Choice | None = None  # in place of the usual choices on the results screen

    @property
    def aiming(self) -> Aiming | None:
        pending = self.battle.pending
        if self.toolbar.in_hand or not (self.listening and pending and pending.kind == TURN):
            return None
        if self._aiming is None or self._aiming.battle is not self.known:
            self._aiming = Aiming(self.known, self._chosen, self.animator.explored)
        return self._aiming

    @property
    def lesson(self) -> Lesson | None:
        """The guided battle's card, if one is to be shown."""
        aiming = self.aiming
        if not self.listening or self.toolbar.in_hand:
            return None
        if (card := self.guide.card(aiming.offers if aiming else [])) is None:
            return None
        armed = aiming is not None and aiming.is_targeting
        return Lesson(card, self.guide, self.known.table, self.camera, armed, self.close_card, self.override)

    def draw(self, canvas: Canvas) -> None:
        self._watch()
        if self.hot_seat.curtained and self.hot_seat.side:
            draw_curtain(canvas, self.battle.table, self.hot_seat.side, self.hot_seat.open_curtain)
        elif self.bout.on_show:
            self.bout.draw(canvas)
        else:
            parts = layout.Parts(
                self.aiming,
                self.bar,
                self.options_panel,
                self.lesson,
                self.brief,
                self.show_result,
                self.replay,
            )
            layout.draw(canvas, self, parts)
            if self.bout.set_aside:
                self.bout.draw_way_back(canvas, regions(canvas).map)
        self._notice.draw(canvas, regions(canvas).map)

    def handle(self, event: pygame.Event) -> None:
        tool = self.toolbar.in_hand
        if event.type == pygame.MOUSEBUTTONUP and isinstance(tool, RefereeTool) and tool.library.dragging:
            tool.let_go(table_layout.pointed_at(self.host.canvas, self))
        elif not self.hot_seat.curtained:
            if not (self.bout.on_show and self.bout.handle(event)):
                super().handle(event)
        elif pressed(event, pygame.K_ESCAPE):
            self.pause()

    def _watch(self) -> None:
        self.animator.watch(self.viewer, self.hot_seat.shared)

    def _position_camera(self) -> None:
        shown, pending = self.animator.shown, self.battle.pending
        ours = [who for who in fighters(shown) if shown.side(who).id == self.viewer]
        first = pending.who if pending and pending.who not in self.animator.knowledge.unseen else None
        self.camera.fit()
        if self.camera.ppi < _SMALLEST_OPENING_PPI and (who := first or next(iter(ours), None)):
            self.camera.ppi = self.host.canvas.px(32)
            self.camera.centre_on(base_of(shown, who).centre)

    def _new_toolbar(self) -> Toolbar:
        return Toolbar([*(tool(self) for tool in STANDARD_TOOLS), GroupTool(self), RefereeTool(self)])

    def _take_own_tools(self) -> None:
        own = self._toolbars.get(self.hot_seat.side, self.toolbar)
        self.toolbar = self._new_toolbar() if own is self.toolbar else own

    def _hand_over(self) -> None:
        self._toolbars[self.hot_seat.side] = self.toolbar
        self.hot_seat.pass_on(openly=self.viewer is None)
        self._watch()
        if self.hot_seat.curtained:  # where the last player was looking, and what with, would tell too much
            self.inspected, self.log = None, LogPanel()
            self._take_own_tools()
            self.animator.catch_up(self.battle.table)
            self.animator.focus = None
            self._position_camera()

    def update(self, seconds: float) -> bool:
        self._notice.watch()
        if self.hot_seat.curtained:
            return False
        self._watch()
        moving = super().update(seconds)
        if self.hot_seat.look_back(self.animator.truth) and self.animator.bout.view:
            self.host.notify("The Strike is called: everyone may look.")
        if self.animator.bout.held or not is_on(self.animator):
            self.bout.show_again()
        if not self.animator.busy and self.hot_seat.must_change():
            self._hand_over()
            moving = True
        if not self.battle.pending and not self.animator.busy and not self._result_shown:
            self.show_result()
        return moving

    def show_result(self) -> None:
        self._result_shown = True
        if only_bouts(self.battle.table):  # the ring shows it
            self.bout.show_again()
        else:
            self.host.open(Victory(self.host, self.battle.table, self._result_choices()))

    def _result_choices(self) -> list[Choice]:
        winner = self.battle.outcome and self.battle.outcome.winner
        present = map(self.battle.table.side, fighters(self.battle.table))
        won = any(side.id == winner and side.controller == PERSON for side in present)
        usual: list[Choice] = [
            *self._next_battles("Play again"),
            *[("camp", "Heal and rest", self._make_camp)] * won,
        ]
        return [*([self.onward] if self.onward else usual), ("replay", "Replay", self.replay)]

    def _duel_choices(self) -> list[Choice]:
        leave = partial(self.before_leaving, self.host.show_menu)
        return [
            *reversed(self._next_battles("Rematch")),
            ("replay", "Replay", self.replay),
            ("main_menu", "Main menu", leave),
        ]

    def _next_battles(self, again: str) -> list[Choice]:
        """The choices that start another battle, or this one again."""
        ways = [self.another, *([("again", again, self.again)] if self.again else [])]
        return [(id, label, partial(self.before_leaving, go)) for id, label, go in ways]

    def brief(self, button: str = "Back to the battle") -> None:
        self.host.open(Briefing(self.host, self.animator.knowledge, button, self.hot_seat.curtained))

    def replay(self) -> None:
        self.host.replay(self.battle, self.battle.table.setup.name)
        self._result_shown = self.host.scene is self  # it shows again on coming back

    def close_card(self, card: Card | None = None) -> None:
        self.guide.close(card)
        self._autosave()

    def _make_camp(self) -> None:
        self.host.close()
        self._result_shown = False
        self.play(self.match.aftermath())

    def choose(self, offer: Offer) -> None:
        self.bar.open = None
        if offer.action and offer.action.grave:
            self.host.open(Confirm(self.host, offer.label, offer.hint, partial(self.answer, offer.action)))
        elif offer.action:
            self.answer(offer.action)
        elif self.aiming:
            self.aiming.arm(offer)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._after_undo()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._after_undo()

    def take_back(self) -> None:
        self.match.take_back()
        self._after_undo()

    def switch_dice(self, real: RealDice) -> None:
        if real != whose(self.battle.table):
            self.override([SwitchDice(real)])

    def save(self) -> None:
        self.host.open(SaveAs(self.host, self.battle))

    def pause(self) -> None:
        reference = self.battle.table.setup.map
        label = "Use another map…" if self.mat.map else FIND
        find_map = (
            (label, self._find_map) if reference and not (self.mat.map and is_shipped(reference)) else None
        )
        self.host.open(
            Pause(self.host, self.battle, self.switch_dice, self._notice.autosave.file.find, find_map)
        )

    def _find_map(self) -> None:
        self.host.open(MapBrowser(self.host, self.battle.table, self.use_mat, lost=self.mat.map is None))

    def use_mat(self, mat: Mat) -> None:
        self.mat = mat
        self._autosave()

    def reload_map(self) -> None:
        super().reload_map()
        self._link_map()
        self._autosave()

    def _link_map(self) -> None:
        """Records the map's checksum, so that saves can find the map if it moves."""
        if self.mat.map:
            self.battle.table.setup = linked(self.battle.table.setup, self.mat.map.art.file)

    def stop_asking(self, accept: bool) -> None:
        self.match.played = True
        super().stop_asking(accept)

    def enter(self) -> None:
        setup = self.battle.table.setup
        if (setup.briefing or setup.objectives) and not self.animator.truth.events:
            self.brief("Begin")
        self._autosave()
        self._notice.autosave.finish()
        self._notice.watch()

    def before_leaving(self, go: Callable[[], object]) -> None:
        self._notice.before_leaving(go)

    def leave(self) -> None:
        self._autosave()
        self._notice.autosave.finish()

    def rescue(self) -> str:
        return self._notice.rescue()

    def dropped(self, path: Path) -> None:
        self.before_leaving(partial(super().dropped, path))

    def keep_pins(self, pins: tuple[PinnedTemplate, ...]) -> None:
        super().keep_pins(pins)
        self.match.played = True
        self._autosave()

    def play(self, events: list[Event]) -> None:
        if any(isinstance(event, TurnBegan) for event in events):
            self._chosen, self._skipping = TurnChoices(), False
        self._aiming = self.bar.open = self.options_panel.open = self.inspected = None
        super().play(events)
        self._autosave()

    def _after_undo(self) -> None:
        self.guide.record()
        self.animator.catch_up(self.battle.table)
        self._result_shown = False
        self.play([])

    def _autosave(self) -> None:
        self._notice.autosave.keep(self.match.waits_on_person, self.match.played)

    def key(self, event: pygame.Event) -> None:
        if pressed(event, pygame.K_e, pygame.K_RETURN, pygame.K_KP_ENTER) and self.aiming:
            self.choose(self.aiming.menu("end")[0])
        else:
            super().key(event)

    def back_out(self) -> bool:
        if self.toolbar.back_out():
            pass
        elif self.bar.open or self.options_panel.open:
            self.bar.open = self.options_panel.open = None
        elif self._aiming and self._aiming.armed:
            self._aiming.arm(None)
        else:
            return False
        return True

    def click(self, point: Point) -> None:
        if not self.listening:
            self.skip()
        elif self.aiming and (aim := self.aiming.at(point)).action:
            if not (aim.figure and self.aiming.pick(aim.figure)):
                self.answer(aim.action)
        else:
            super().click(point)
