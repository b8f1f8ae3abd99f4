"""What a side may know: a copy of the table, and of the battle, with its foes' secrets left out.

Whatever is drawn or decided from the copy is safe by construction. With nothing secret, no copy is made.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace as changed
from functools import cached_property

from game.core.sight.seen_terrain import Cells, SeenGround
from game.engine.actions import Action
from game.engine.battle import Battle
from game.engine.decisions import Answer, Decision
from game.engine.ruleset import only_bouts, rules_of
from game.engine.steps import Step
from game.engine.table import Table
from game.model.components import TABLE, Clock, Decoy, Figure, Mounted, Position
from game.model.missions import Due
from game.model.record import words_in
from game.rules.tactics.fog.memory import FindNobody, KnownTerrain, Memories, memory_of, terrain_known
from game.rules.tactics.fog.obstacles import fallbacks, walls_met
from game.rules.tactics.fog.seeing import ground_in_sight, unseen_by
from game.rules.tactics.systems.position import in_fight, side_of

SOMEONE = "Someone unseen"


class Trace:
    """Only on a censored table: a concealed foe, where it last gave itself away. It may have gone since."""


class Knowledge:
    """What one side knows at one moment. With no side, everything is known."""

    def __init__(
        self,
        table: Table,
        side: str | None,
        fog: bool | None = None,
        public: bool = False,
        before: KnownTerrain | None = None,
    ) -> None:
        """`public` is for a screen that everyone can see, which keeps even the side's own secrets.

        `fog` is given only for the players' screen. It overrules the table's option, and that screen knows
        of no figure that has yet to arrive. `before` is the terrain that a screen has already shown.
        """
        self._real, self.side, self._public, self._before = table, side, public, before
        looking = None if only_bouts(table) else side  # in bouts alone, all face each other
        self.fog = looking is not None and (table.options.fog if fog is None else fog)
        self.unseen = unseen_by(table, looking, self.fog) if looking else frozenset()
        if fog is not None:
            self.unseen |= {who for who, _ in table.world.each(Due)}
        self.seen = {who for who, _ in table.world.each(Figure)} - self.unseen
        decoys = [who for who, _ in table.world.each(Decoy) if self.side not in (None, side_of(table, who))]
        doubles = {who: rules_of(table).secrecy.original(table, who) for who in decoys}
        self.doubles = {who: original for who, original in doubles.items() if original}
        private = [
            (who, kind) for kind in rules_of(table).secrecy.private for who, _ in table.world.each(kind)
        ]
        self._withheld = [(who, kind) for who, kind in private if not self.is_privy(who)]

    def is_privy(self, who: str | None) -> bool:
        """Returns whether the side may know that figure's secrets."""
        return (
            who is None or self.side is None or (not self._public and side_of(self._real, who) == self.side)
        )

    @property
    def has_secrets(self) -> bool:
        return bool(self._withheld) or any(in_fight(self._real, who) for who in (*self.unseen, *self.doubles))

    @cached_property
    def in_sight(self) -> Cells | None:
        """The cells that the side can see now. None without fog."""
        return ground_in_sight(self._real, self.side) if self.side and self.fog else None

    @cached_property
    def terrain(self) -> KnownTerrain | None:
        """The terrain as the side knows it. None without fog."""
        if self.side is None or self.in_sight is None:
            return None
        return terrain_known(self._real, self.side, self.in_sight, self._before)

    @property
    def explored(self) -> Cells | None:
        return self.terrain.ground if self.terrain else None

    @cached_property
    def traces(self) -> Mapping[str, Position]:
        traces = memory_of(self._real, self.side).traces if self.side else ()
        return {who: place for who, place in traces if who in self.unseen}

    @cached_property
    def table(self) -> Table:
        real, secrecy = self._real, rules_of(self._real).secrecy
        if not (self.fog or self.unseen or self.doubles or self._withheld):
            return real
        known = self._on_known_terrain()
        world, clock = known.world, real.clock
        for who, kind in self._withheld:
            world.drop(who, kind)
        for who, original in self.doubles.items():
            world.drop(who, Decoy)
            for part in (real.world.get(original, Figure), *secrecy.likeness(real, original, False)):
                world.put(who, part)
        for who in sorted(self.unseen):
            world.remove(who)
            if place := self.traces.get(who):
                world.spawn(
                    who, real.world.get(who, Figure), place, Trace(), *secrecy.likeness(real, who, True)
                )
        for who, pair in world.each(Mounted):
            if self.unseen & {pair.rider, pair.mount}:
                world.drop(who, Mounted)
        queue, waiting, interrupted = map(self.without, (clock.queue, clock.waiting, clock.interrupted))
        acting = None if clock.acting in self.unseen else clock.acting
        world.put(TABLE, Clock(clock.round, queue, acting, waiting, interrupted))
        world.drop(TABLE, Memories)
        secrecy.censor(real, known, self.unseen, self.shows)
        return known

    def _on_known_terrain(self) -> Table:
        """Returns a copy of the table with only the known terrain, but with every figure."""
        table = self._real.fork()
        if known := self.terrain:
            for part in (SeenGround(known.ground.tobytes()), known.doors, known.scenery):
                table.world.put(TABLE, part)
        return table

    def without(self, figures: Sequence[str]) -> tuple[str, ...]:
        return tuple(who for who in figures if who not in self.unseen)

    def shows(self, cell: tuple[int, int]) -> bool:
        return self.in_sight is None or bool(self.in_sight[cell])

    def reworded(self, text: str, unseen: frozenset[str] | None = None) -> tuple[str, bool]:
        """Returns the text without the names of unseen figures, and whether it held any."""
        real, unseen = self._real, self.unseen if unseen is None else unseen
        if not (unseen or self.doubles):
            return text, False
        figures = real.world.each(Figure)
        names = {figure.name: SOMEONE for who, figure in figures if who in unseen}
        for who, figure in figures:
            if who not in unseen:
                names[figure.name] = real.name(self.doubles.get(who, who))
        longest_first = "|".join(map(re.escape, sorted(filter(None, names), key=len, reverse=True)))
        pattern = re.compile(rf"(?<!\w)(?:{longest_first})(?!\w)")
        named = any(names.get(name) == SOMEONE for name in pattern.findall(text))
        return pattern.sub(lambda found: names.get(found[0], ""), text), named

    def battle(self, real: Battle) -> Battle:
        """Returns the battle as the side sees it, for offers, refusals and odds. Answer the real one."""
        decision = real.pending
        if decision is None or self.table is self._real:
            return real
        decision = changed(decision, text=self.reworded(decision.text)[0])
        if real.entry and real.entry.want and (not real.entry.want.secret or self.is_privy(decision.who)):
            return real.seen_as(self.table, decision)
        if real.entry or decision.side != self.side:
            return real.seen_as(self.table, None)
        # A prompt that rests on an unseen foe, such as to Soak its blow, needs it for the odds.
        needs_unseen = self.unseen.intersection(words_in(real.question))
        return real.seen_as(self._on_known_terrain() if needs_unseen else self.table, decision)

    def prompt(self, real: Battle) -> Decision | None:
        """Returns the prompt with its secrets removed. None if asking it at all would give one away."""
        if real.pending is None or not self.unseen:
            return real.pending
        if self.reworded(real.pending.text)[1]:
            return None
        return real.question.ask(self.battle(real).table) or real.pending

    def attempt(self, real: Battle, answer: Answer) -> Answer | Sequence[Step]:
        """Tries an answer on the real table. Returns it, a smaller version, or the steps of its failure."""
        if self.table is self._real or not (isinstance(answer, Action) and real.pending and self.side):
            return answer
        table, who, secrecy = self._real, real.pending.who, rules_of(self._real).secrecy
        sought = [foe for foe in self.traces if foe in set(words_in(answer))]
        gone = [f for f in sought if not in_fight(table, f) or table.world.get(f, Position) != self.traces[f]]
        if gone:
            return FindNobody(who, tuple(gone)), secrecy.waste_action(who)
        if allowed := next(fallbacks(real, self.table, answer), None):
            return allowed
        return (FindNobody(who, walls=walls_met(table, who, answer) if self.fog else ()),)
