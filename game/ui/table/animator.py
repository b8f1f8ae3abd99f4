"""Plays events one at a time, on a copy of the table that trails the real one."""

import math
from collections import deque
from collections.abc import Iterable

from msgspec.structs import replace

from game.core.areas.templates import Template
from game.core.dice.cards import Card
from game.core.grid.geometry import Cell, Point, advance, bearing
from game.core.sight.seen_terrain import Cells
from game.engine.contracts.refereeing import HitStaged
from game.engine.events import Event, Line, Rolled, RollStands
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.engine.turns import RoundBegan, TurnBegan, TurnEnded
from game.model.components import Mounted, Position
from game.rules.tactics.fog.event_filter import filter_event, filter_line, log_of, slipped_away, visible_path
from game.rules.tactics.fog.knowledge import Knowledge
from game.rules.tactics.fog.memory import KnownTerrain
from game.rules.tactics.systems.cover import DoorUsed
from game.rules.tactics.systems.movement import Moved
from game.rules.tactics.systems.position import Displaced, base_of
from game.rules.tactics.systems.reach import Attacked
from game.rules.tactics.systems.templates import (
    TemplateDeviated,
    TemplateFizzled,
    TemplateLanded,
    TemplatePlaced,
)
from game.ui.battle.bout.tracker import BoutTracker
from game.ui.board.effects import Cue, Effects, Floater, Missile, Slide, along, eased
from game.ui.board.miniatures import Pose
from game.ui.kit import palette


class Animator:
    def __init__(
        self,
        table: Table,
        side: str | None = None,
        fog: bool | None = None,
        public: bool = False,
        terrain: KnownTerrain | None = None,
    ) -> None:
        """The arguments are those of `Knowledge`. `terrain` is what has already been shown."""
        self.side, self._fog, self._public = side, fog, public
        self._terrain = terrain
        self._thrower: str | None = None  # of the template on show, on a table with no turns
        self.effects = Effects()
        self.bout = BoutTracker()
        self.log: list[Line] = []
        self.roll: Rolled | None = None  # the dice on show
        self.template: Template | None = None
        self.look = ""  # the template's damage type
        self.scatter: TemplateDeviated | None = None
        self.focus: Point | None = None  # what the camera should keep in view
        self._mirrored: dict[str, bool] = {}
        self._at_rest: dict[str, Pose] | None = None
        self._queue: deque[Event] = deque()
        self._cards: set[Card] = set()
        self._wait = 0.0
        self._glimpsed: Moved | None = None  # a move of which the part in sight has been shown
        self._was_seen = False  # its figure, as it set out
        self.catch_up(table)

    @property
    def shown(self) -> Table:
        """The table as the watching side may know it."""
        return self.knowledge.table

    @property
    def explored(self) -> Cells | None:
        """None without fog."""
        return self.knowledge.explored

    def catch_up(self, table: Table) -> None:
        """After an undo or a load: shows the battle as it stands, with nothing to play."""
        self.truth = table.fork()
        self.truth.events = list(table.events)
        self._queue.clear()
        self._rebuild_log()
        self.bout.reset(self.shown, self.roll)
        self.skip()

    def watch(self, side: str | None, public: bool = False) -> None:
        """From now on, and in the log so far, only what that side may know is shown."""
        if (side, public) != (self.side, self._public):
            before, other = self.knowledge, side != self.side
            self.side, self._public = side, public
            self._rebuild_log()
            self.bout.look_again(self.shown, self.roll)
            if other and (before.has_secrets or self.knowledge.has_secrets):
                self.effects, self.focus = Effects(), None

    def _rebuild_log(self) -> None:
        self.roll = self.template = self.scatter = None
        if self._fog is None:  # the players' screen does not forget what it has shown
            self._terrain = None
        self._update_knowledge()
        self.log = list(log_of(self.truth, self.knowledge))
        self._cards = {slot.card for slot in rules_of(self.shown).track(self.shown) if slot.card}
        # A prompt shows the dice that it is about.
        events, acting = self.truth.events, self.truth.clock.acting
        for event in events[
            max((n for n, it in enumerate(events) if isinstance(it, TurnBegan)), default=0) :
        ]:
            self._note(self._as_seen(event, self.knowledge.unseen, acting))

    def _update_knowledge(self) -> None:
        self.knowledge = Knowledge(self.truth, self.side, self._fog, self._public, self._terrain)
        self._terrain, self._at_rest = self.knowledge.terrain, None
        if self.roll and self.roll.who in self.knowledge.unseen:
            self.roll = None

    @property
    def busy(self) -> bool:
        return bool(self._queue) or self._wait > 0 or self.bout.ended

    def play(self, events: Iterable[Event]) -> None:
        self._queue.extend(events)

    def update(self, seconds: float) -> None:
        self.effects.advance(seconds)
        self._wait -= seconds
        while self._wait <= 0 and (self._queue or self.bout.ended) and not self.bout.held:
            if self.bout.ended:
                self.go_on()
            else:
                self._wait = self._play(self._queue.popleft())

    def go_on(self) -> None:
        """From the end of a bout."""
        self.bout.reset(self.shown, None)
        self._wait, self.roll = 0.0, None

    def _play(self, event: Event) -> float:
        """Returns how long the next should wait."""
        truth, before, acting = self.truth, self.knowledge, self.truth.clock.acting
        if isinstance(event, Moved):
            glimpse = visible_path(truth, before, event)
            if glimpse != event.path or event.who in before.unseen or self._glimpsed is event:
                return self._play_glimpse(event, glimpse)
        witnessed = self._as_seen(event, before.unseen, acting)
        pause = self._animate(witnessed) if witnessed else 0.0
        truth.emit(event)
        self._update_knowledge()
        self._note(witnessed)
        if line := filter_line(truth, self.knowledge, event, self.knowledge.unseen - before.seen, acting):
            self.log.append(line)
        pause = max(pause, self.bout.follow(self.shown, witnessed, line, self.effects))
        return max(pause, self._flash(line), self._turn_cards())

    def _play_glimpse(self, move: Moved, glimpse: tuple[Cell, ...]) -> float:
        """Shows the part of a move that is in sight, and at the next call makes the whole of it."""
        if self._glimpsed is not move:
            self._was_seen = move.who in self.knowledge.seen
        if glimpse and self._glimpsed is not move:
            self._glimpsed = move
            if move.who in self.knowledge.unseen or glimpse[0] != move.path[0]:
                Displaced(move.who, glimpse[0], "").apply(self.truth.world)
                self._update_knowledge()
            pause = self._animate(Moved(move.who, glimpse, move.spent))
            Displaced(move.who, glimpse[-1], "").apply(self.truth.world)
            self._update_knowledge()
            self._queue.appendleft(move)
            return pause
        self._glimpsed = None
        self.truth.emit(move)
        self._update_knowledge()
        if line := filter_line(self.truth, self.knowledge, move, self.knowledge.unseen, move.who):
            self.log.append(line)
        elif self._was_seen:
            self.log.append(slipped_away(self.truth, self.knowledge, move.who))
        return self._turn_cards()

    def _as_seen(self, event: Event, unseen: frozenset[str], acting: str | None) -> Event | None:
        if isinstance(event, TemplatePlaced | HitStaged) and not self.truth.clock.round:
            self._thrower = event.who if isinstance(event, TemplatePlaced) else None
        acting = acting or self._thrower
        known = (
            filter_event(self.truth, event, unseen, acting)
            if self.knowledge.is_privy(event.secret_of)
            else None
        )
        if not isinstance(known, Rolled):
            return known
        (purpose, named), (verdict, also) = (
            self.knowledge.reworded(t) for t in (known.purpose, known.verdict)
        )
        return None if named or also else replace(known, purpose=purpose, verdict=verdict)

    def skip(self) -> None:
        while self._queue and not self.bout.held:
            self.update(math.inf)
        self.update(math.inf)

    def poses(self) -> dict[str, Pose]:
        if self._at_rest is None:
            places = self.shown.world.each(Position)
            self._at_rest = {who: self._pose(who, position.base.centre) for who, position in places}
        sliding = {slide.who: along(slide.points, eased(done)) for slide, done in self.effects.each(Slide)}
        poses = self._at_rest | {who: self._pose(who, at) for who, at in sliding.items()}
        for who, pair in self.shown.world.each(Mounted):
            leader = next(iter(sliding.keys() & {pair.rider, pair.mount}), pair.rider)
            poses[who] = poses[leader]
            self._mirrored[who] = poses[leader].mirrored
        return poses

    def _pose(self, who: str, at: Point) -> Pose:
        return Pose(at, self._mirrored.setdefault(who, at[0] > self.shown.setup.size[0] / 2))

    def _note(self, event: Event | None) -> None:
        """What stays on show until something replaces it."""
        match event:
            case Rolled(who=who) if who not in self.knowledge.unseen:
                self.roll = event
            case TemplateLanded(template=template):
                self.template = template
            case TemplatePlaced(template=template):
                self.roll, self.template, self.scatter, self.look = None, template, None, event.look
            case TemplateDeviated(landed=template):
                self.template, self.scatter = template, event
            case Moved() | Attacked() | TurnEnded() | TemplateFizzled() | DoorUsed() | HitStaged():
                self.roll = self.template = self.scatter = None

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
                        Missile(here, there, palette.damage_colour(event.look)),
                        0.2 + min(0.3, math.dist(here, there) / 50),
                    )
                return start(Slide(who, (here, advance(here, bearing(here, there), 0.45), here)), 0.3)
            case RollStands():
                start(Cue("dice linger"), 3.0)
                return 0.55
            case Rolled(who=who):
                self.focus = base_of(shown, who).centre if who else None
                start(Cue("dice linger"), 3.0)
                aces = max((len(die.faces) for die in event.dice), default=1) - 1
                return start(Cue("dice"), 0.4 + 0.3 * min(aces, 3)) + 0.55
            case TemplatePlaced(who=who, template=template) if who:
                self._face(who, template.tip)
                return start(
                    Missile(base_of(shown, who).centre, template.tip, palette.damage_colour(event.look)), 0.4
                )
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
            self._mirrored[who], self._at_rest = across < 0, None

    def _flash(self, line: Line | None) -> float:
        if not (line and line.flash and line.about) or line.about in self.knowledge.unseen:
            return 0.0
        base = base_of(self.shown, line.about)
        at = (base.centre[0], float(base.cell[1]))
        row = sum(floater.at == at and done < 0.25 for floater, done in self.effects.each(Floater))
        colour = palette.TEXT if line.tone == "quiet" else palette.TONES[line.tone]
        self.effects.start(Floater(line.flash, colour, at, row), 1.5)
        return 0.4

    def _turn_cards(self) -> float:
        """A card that is new on the track turns face up."""
        held = {slot.card for slot in rules_of(self.shown).track(self.shown) if slot.card}
        new, self._cards = held - self._cards, held
        for card in new:
            self.effects.start(Cue(card), 0.45)
        return 0.12 if new else 0.0
