"""The battle scene: takes input, answers decisions, and keeps the director fed."""

from collections.abc import Callable
from functools import partial

import pygame

from game.content.errors import BadFileError
from game.core.geometry import Point
from game.engine.actions import Offer
from game.engine.decisions import TURN, Answer
from game.engine.events import Event
from game.engine.turns import RoundBegan, TurnBegan
from game.play.autosave import Autosave
from game.play.match import Match
from game.rules.tactics.position import base_of
from game.ui.aiming import Aiming
from game.ui.board.camera import Camera
from game.ui.board.mat import Mat
from game.ui.board.miniatures import figure_at
from game.ui.board.steering import Steering
from game.ui.choices import Habits
from game.ui.dialogs.box import Confirm
from game.ui.dialogs.help import Help
from game.ui.dialogs.pause import Pause, ask_to_save
from game.ui.dialogs.victory import Victory
from game.ui.director import Director
from game.ui.kit.canvas import Canvas
from game.ui.panels.action_bar import ActionBar
from game.ui.panels.knobs import KnobPanel
from game.ui.panels.log import LogPanel
from game.ui.scenes import battle_layout
from game.ui.screen import Host, Screen, pressed

_SMALLEST_OPENING_PPI = 20
_GRACE = 0.2  # seconds after an animation in which a click was still meant to skip it


class BattleScene(Screen):
    def __init__(
        self,
        host: Host,
        match: Match,
        mat: Mat,
        director: Director,
        autosave: Autosave,
        again: Callable[[], None] | None,
    ) -> None:
        super().__init__(host)
        self.match, self.battle, self.mat, self.director = match, match.battle, mat, director
        self.camera = Camera(self.battle.table.setup.size, battle_layout.map_view(host.canvas))
        if self.camera.ppi < _SMALLEST_OPENING_PPI and self.battle.pending:
            self.camera.ppi = host.canvas.px(32)
            self.camera.centre_on(base_of(self.battle.table, self.battle.pending.who).centre)
        self.steering, self.bar, self.log = (
            Steering(self.camera),
            ActionBar(self.battle, self.choose),
            LogPanel(),
        )
        self.inspected: str | None = None  # kept in the figure panel
        self._aiming: Aiming | None = None
        self._habits = Habits()
        self.knobs = KnobPanel()
        self._autosave: Autosave | None = autosave
        self._again, self._result_shown = again, False
        self._skipping, self._grace = False, 0.0

    @property
    def listening(self) -> bool:
        """Whether the battle as shown is waiting for a person."""
        return not self.director.busy and self.match.waits_on_person

    @property
    def aiming(self) -> Aiming | None:
        if not (self.listening and self.battle.pending and self.battle.pending.kind == TURN):
            return None
        self._aiming = self._aiming or Aiming(self.battle, self._habits)
        return self._aiming

    def draw(self, canvas: Canvas) -> None:
        if canvas.pointer is None:
            self.steering.release()
        battle_layout.draw(canvas, self)

    def update(self, seconds: float) -> bool:
        director, speed = self.director, self.host.settings.speed
        moving = director.busy or bool(director.effects)
        moving |= self.steering.update(seconds, self.host.canvas.pointer, self.host.canvas.surface.size)
        director.update(seconds * speed)
        if not director.busy and self.battle.pending and not self.match.waits_on_person:
            self._play(self.match.advance())
            director.update(0)
            moving = True
        if self._skipping or not speed:
            director.skip()
        self._skipping &= not self.listening
        self._grace = _GRACE if director.busy else self._grace - seconds
        if director.focus and not self.steering.dragging:
            self.camera.reveal(director.focus)
            director.focus = None
        if not self.battle.pending and not director.busy and not self._result_shown:
            self.show_result()
        return moving or self._grace > 0

    def show_result(self) -> None:
        self._result_shown = True
        self.host.open(Victory(self.host, self.battle.table, self._again, self._make_camp))

    def _make_camp(self) -> None:
        self.host.close()
        self._result_shown = False
        self._play(self.match.aftermath())

    def answer(self, answer: Answer) -> None:
        self._play(self.match.answer(answer))

    def choose(self, offer: Offer) -> None:
        self.bar.open = None
        if offer.action and offer.action.grave:
            self.host.open(Confirm(self.host, offer.label, offer.hint, partial(self.answer, offer.action)))
        elif offer.action:
            self.answer(offer.action)
        elif self.aiming:
            self.aiming.arm(offer)

    def stop_asking(self, accept: bool) -> None:
        decision = self.battle.pending
        assert decision
        self.host.settings.set_policy(decision.side, decision.kind, "always" if accept else "never")
        self.host.keep_settings()
        # As the setting's answer, it is no step for Undo to come back to.
        self._play(self.match.advance())

    def inspect(self, who: str) -> None:
        self.inspected = who
        self.camera.reveal(base_of(self.director.shown, who).centre)

    def undo(self) -> None:
        if self.match.can_undo:
            self.match.undo()
            self._rewound()

    def redo(self) -> None:
        if self.match.can_redo:
            self.match.redo()
            self._rewound()

    def pause(self) -> None:
        self.host.open(Pause(self.host, self.battle))

    def enter(self) -> None:
        self._save()

    def leave(self) -> None:
        self._save()

    def _play(self, events: list[Event]) -> None:
        if any(isinstance(event, TurnBegan) for event in events):
            self._habits, self._skipping = Habits(), False
        self._aiming = self.bar.open = self.knobs.open = self.inspected = None
        self.director.play(events)
        resting = self.match.waits_on_person or not self.battle.pending
        if resting or any(isinstance(event, RoundBegan) for event in events):
            self._save()

    def _rewound(self) -> None:
        self.director.catch_up(self.battle.table)
        self._result_shown = False
        self._play([])

    def _save(self) -> None:
        try:
            if self._autosave:
                self._autosave.write()
        except BadFileError as error:
            self._autosave = None  # say so once, and not after every move
            self.host.tell("Autosave is off for this battle", str(error))

    def handle(self, event: pygame.Event) -> None:
        if event.type == pygame.KEYDOWN:
            self._key(event)
        if button := self.steering.handle(event, self.host.canvas.pointer):
            self._click(self.camera.point(event.pos), button)

    def _key(self, event: pygame.Event) -> None:
        aiming = self.aiming
        if event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META):
            if pressed(event, pygame.K_y) or (pressed(event, pygame.K_z) and event.mod & pygame.KMOD_SHIFT):
                self.redo()
            elif pressed(event, pygame.K_z):
                self.undo()
            elif pressed(event, pygame.K_s):
                ask_to_save(self.host, self.battle)
        elif pressed(event, pygame.K_ESCAPE) and not self._back_out():
            self.pause()
        elif pressed(event, pygame.K_RETURN, pygame.K_KP_ENTER) and aiming:
            self.choose(aiming.menu("end")[0])
        elif pressed(event, pygame.K_SPACE):
            self._skip()
        elif pressed(event, pygame.K_f):
            self.camera.fit()
        elif pressed(event, pygame.K_t):
            self.mat.tracing = not self.mat.tracing
        elif pressed(event, pygame.K_F1):
            self.host.open(Help(self.host))

    def _skip(self) -> None:
        """To the end of this figure's turn, or to the next thing a person is asked."""
        self.director.skip()
        self._skipping = not self.listening

    def _back_out(self) -> bool:
        if self.bar.open or self.knobs.open:
            self.bar.open = self.knobs.open = None
        elif self._aiming and self._aiming.armed:
            self._aiming.arm(None)
        else:
            return False
        return True

    def _click(self, point: Point, button: int) -> None:
        if button == pygame.BUTTON_RIGHT and not self._back_out():
            self.inspected = figure_at(self.director.shown, point)
        if button != pygame.BUTTON_LEFT:
            return
        if not self.listening or self._grace > 0:
            self._skip()
        elif self.aiming and (aim := self.aiming.at(point)).action:
            if not (aim.figure and self.aiming.pick(aim.figure)):
                self.answer(aim.action)
        else:
            self.inspected = figure_at(self.director.shown, point)
