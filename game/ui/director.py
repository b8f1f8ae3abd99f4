"""Plays events one at a time, on a copy of the table that trails the real one."""

import math
from collections import deque
from collections.abc import Iterable

from game.core.cards import Card
from game.core.geometry import Point, advance, bearing
from game.core.templates import Template
from game.engine.events import Event, Line, Rolled
from game.engine.table import Table
from game.engine.turns import RoundBegan, TurnBegan, TurnEnded
from game.model.components import Mounted, Position
from game.rules.tactics.areas import TemplateDeviated, TemplateFizzled, TemplateLanded, TemplatePlaced
from game.rules.tactics.doors import DoorUsed
from game.rules.tactics.movement import Displaced, Moved
from game.rules.tactics.position import base_of
from game.rules.tactics.reach import Attacked
from game.ui.board.effects import Cue, Effects, Floater, Missile, Slide, along, eased
from game.ui.board.miniatures import Pose
from game.ui.kit import palette


class Director:
    def __init__(self, table: Table) -> None:
        self.shown = table.fork()
        self.effects = Effects()
        self.log: list[Line] = []
        self.roll: Rolled | None = None  # the dice on show
        self.template: Template | None = None
        self.look = ""  # the template's damage type
        self.scatter: TemplateDeviated | None = None
        self.focus: Point | None = None  # what the camera should keep in view
        self._mirrored: dict[str, bool] = {}
        self._queue: deque[Event] = deque()
        self._cards: set[Card] = set()
        self._wait = 0.0
        self.catch_up(table)

    def catch_up(self, table: Table) -> None:
        """After an undo or a load: shows the battle as it stands, with nothing to play."""
        self.shown, self.log = table.fork(), []
        self._queue.clear()
        self._turn_cards()
        self.skip()
        for event in table.events:
            self._note(event)

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._wait > 0

    def play(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)

    def update(self, seconds: float) -> None:
        self.effects.advance(seconds)
        self._wait -= seconds
        while self._wait <= 0 and self._queue:
            event = self._queue.popleft()
            pause = self._animate(event)
            event.apply(self.shown.world)
            self._wait = max(pause, self._flash(self._note(event)), self._turn_cards())

    def skip(self) -> None:
        while self._queue:
            self.update(math.inf)
        self.update(math.inf)

    def poses(self) -> dict[str, Pose]:
        middle = self.shown.setup.size[0] / 2
        centres = {who: position.base.centre for who, position in self.shown.world.each(Position)}
        centres |= {slide.who: along(slide.points, eased(done)) for slide, done in self.effects.each(Slide)}
        for who, pair in self.shown.world.each(Mounted):
            moving = {slide.who for slide, _ in self.effects.each(Slide)} & {pair.rider, pair.mount}
            leader = next(iter(moving), pair.rider)
            centres[who], self._mirrored[who] = centres[leader], self._mirrored.get(leader, False)
        return {who: Pose(at, self._mirrored.setdefault(who, at[0] > middle)) for who, at in centres.items()}

    def _note(self, event: Event) -> Line | None:
        """What stays on show until something replaces it."""
        match event:
            case Rolled():
                self.roll = event
            case TemplatePlaced(template=template):
                self.roll, self.template, self.scatter, self.look = None, template, None, event.look
            case TemplateDeviated(landed=template):
                self.template, self.scatter = template, event
            case Moved() | Attacked() | TurnEnded() | TemplateFizzled() | DoorUsed():
                self.roll = self.template = self.scatter = None
        if line := event.tell(self.shown.world):
            self.log.append(line)
        return line

    def _animate(self, event: Event) -> float:
        """Starts its effects, and returns how long the next event should wait."""
        start, shown = self.effects.start, self.shown
        match event:
            case Moved(who=who, path=path):
                return self._slide(who, [base_of(shown, who).at(cell).centre for cell in path])
            case Displaced(who=who, to=cell):
                return self._slide(who, [base_of(shown, who).at(cell).centre])
            case Attacked(who=who, target=target):
                here, there = base_of(shown, who).centre, base_of(shown, target).centre
                self._face(who, there)
                self._face(target, here)
                if event.ranged:
                    return start(
                        Missile(here, there, palette.look(event.look)),
                        0.2 + min(0.3, math.dist(here, there) / 50),
                    )
                return start(Slide(who, (here, advance(here, bearing(here, there), 0.45), here)), 0.3)
            case Rolled(who=who):
                self.focus = base_of(shown, who).centre
                start(Cue("dice linger"), 3.0)
                aces = max((len(die.faces) for die in event.dice), default=1) - 1
                return start(Cue("dice"), 0.4 + 0.3 * min(aces, 3)) + 0.55
            case TemplatePlaced(who=who, template=template):
                self._face(who, template.tip)
                return start(Missile(base_of(shown, who).centre, template.tip, palette.look(event.look)), 0.4)
            case TemplateDeviated():
                return start(Cue("scatter"), 1.2) + 0.2
            case TemplateLanded(template=template):
                self.focus = template.origin
                return start(Cue("burst"), 0.55)
            case TurnBegan(who=who):
                self.focus = base_of(shown, who).centre
                return 0.22
            case RoundBegan():
                return start(Cue("round"), 1.0) * 0.5
        return 0.0

    def _slide(self, who: str, points: list[Point]) -> float:
        self._face(who, points[-1])
        self.focus = points[-1]
        path = (base_of(self.shown, who).centre, *points)
        return self.effects.start(Slide(who, path), 0.15 + 0.065 * len(points))

    def _face(self, who: str, point: Point) -> None:
        if across := point[0] - base_of(self.shown, who).centre[0]:
            self._mirrored[who] = across < 0

    def _flash(self, line: Line | None) -> float:
        if not (line and line.flash and line.about):
            return 0.0
        base = base_of(self.shown, line.about)
        at = (base.centre[0], float(base.cell[1]))
        row = sum(floater.at == at and done < 0.25 for floater, done in self.effects.each(Floater))
        colour = palette.TEXT if line.tone == "quiet" else palette.TONES[line.tone]
        self.effects.start(Floater(line.flash, colour, at, row), 1.5)
        return 0.4

    def _turn_cards(self) -> float:
        """A card that is new on the track turns face up."""
        held = {slot.card for slot in self.shown.rules.track(self.shown) if slot.card}
        new, self._cards = held - self._cards, held
        for card in new:
            self.effects.start(Cue(card), 0.45)
        return 0.12 if new else 0.0
