"""What a bout keeps on the table, and the events that change it."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import replace

from game.core.dice.rolls import TraitRoll
from game.engine.contracts.bouts import Phase
from game.engine.events import Event, Line, Tone
from game.engine.table import Table
from game.model.components import TABLE
from game.model.record import Component, Value
from game.model.world import World
from game.rules.savage.attacks.style import PLAIN, Style
from game.rules.savage.harm.damage import Blow
from game.rules.tactics.systems.position import in_fight

NOBODY = ""


class Fighter(Value, frozen=True):
    """What everyone knows of one figure in a bout."""

    who: str
    side: str
    fitness: int
    slot: int  # the weapon's index
    blow: Blow  # with that weapon's damage fixed
    # The secret rolls' dice and modifiers, fixed at the opening so that all sides see the same odds.
    fitness_roll: TraitRoll
    art_roll: TraitRoll
    bluff_roll: TraitRoll | None = None  # None is untrained
    style: Style = PLAIN
    # Filled in as they become public:
    bluffing: bool | None = None
    threshold: int = 0
    rolls: tuple[int, ...] = ()
    pool: int = 0
    exposed: bool = False
    mitigated: tuple[str, ...] = ()  # the tags of the modifiers paid off
    engaged_by: str | None = None  # None until that is decided; then a foe, or NOBODY
    struck: bool = False  # has had its free strike
    bid: int = 0
    total: int | None = None


class Hit(Value, frozen=True):
    attacker: str
    target: str
    bonus: int
    free: bool = False  # the bonus is a free strike's margin, and not a pool


class Bout(Component, frozen=True):
    fighters: tuple[Fighter, ...]  # the opener first
    acted: bool = False  # whether opening the bout was an action on a turn
    phase: Phase = "threshold"
    passes: int = 0
    exchanges: int = 0
    order: tuple[str, ...] = ()  # who decides in what order after the Strike; the Initiative is last
    hits: tuple[Hit, ...] = ()  # these land together, and end the bout
    ending: str = ""

    def fighter(self, who: str) -> Fighter:
        return next(fighter for fighter in self.fighters if fighter.who == who)

    def foes(self, side: str) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.side != side]

    def friends(self, side: str) -> list[Fighter]:
        return [fighter for fighter in self.fighters if fighter.side == side]

    @property
    def in_order(self) -> list[Fighter]:
        return [fighter for who in self.order for fighter in self.fighters if fighter.who == who]

    def rolls_left(self, fighter: Fighter) -> int:
        return max(0, fighter.fitness - self.passes)

    def with_fighter(self, who: str, /, **changes: object) -> "Bout":
        changed = (replace(each, **changes) if each.who == who else each for each in self.fighters)
        return replace(self, fighters=tuple(changed))

    def paid(self, who: str, points: int) -> "Bout":
        """The bout after the fighter pays that many points. A negative payment is a gain."""
        return self.with_fighter(who, pool=max(0, self.fighter(who).pool - points))


class Guard(Component, frozen=True):
    """A fighter's secrets, which only its own side's table holds."""

    bluffing: bool | None = None
    threshold: int | None = None
    threshold_dice: str = ""  # as the log will show them
    rolls: tuple[int, ...] = ()
    roll_dice: tuple[str, ...] = ()


def sides_of(fighters: Iterable[Fighter]) -> list[str]:
    return list(dict.fromkeys(fighter.side for fighter in fighters))


def live_bout(table: Table) -> Bout | None:
    """The bout under way, less any fighter that the GM has removed; None if it is over or one-sided."""
    bout = table.world.find(TABLE, Bout)
    if bout is None or bout.ending:
        return None
    standing = tuple(fighter for fighter in bout.fighters if in_fight(table, fighter.who))
    if len(sides_of(standing)) < 2:
        return None
    return bout if len(standing) == len(bout.fighters) else replace(bout, fighters=standing)


class BoutOpened(Event, frozen=True):
    bout: Bout

    def apply(self, world: World) -> None:
        world.put(TABLE, self.bout)
        for fighter in self.bout.fighters:
            world.put(fighter.who, Guard())


class PhaseBegan(Event, frozen=True):
    phase: Phase
    passes: int = 0
    exchanges: int = 0

    def apply(self, world: World) -> None:
        bout = world.get(TABLE, Bout)
        fighters = bout.fighters
        if self.phase == "exchange":
            fighters = tuple(replace(fighter, bid=0, total=None) for fighter in fighters)
        counts = {"passes": self.passes or bout.passes, "exchanges": self.exchanges or bout.exchanges}
        world.put(TABLE, replace(bout, fighters=fighters, phase=self.phase, **counts))

    def tell(self, world: World) -> Line | None:
        if self.passes or self.exchanges:
            return Line(f"Pass {self.passes}" if self.passes else f"Exchange {self.exchanges}", "quiet")
        return None


class GuardChanged(Event, frozen=True):
    who: str
    guard: Guard

    @property
    def secret_of(self) -> str:
        return self.who

    def apply(self, world: World) -> None:
        world.put(self.who, self.guard)


class _FighterEvent(Event, frozen=True):
    who: str

    def change(self, world: World, **changes: object) -> None:
        world.put(TABLE, world.get(TABLE, Bout).with_fighter(self.who, **changes))


class StrikeCalled(Event, frozen=True):
    reveals: ClassVar[bool] = True

    text: str
    order: tuple[str, ...]
    shown: tuple[tuple[str, int, tuple[int, ...], int], ...]  # a fighter, its Threshold, rolls and pool

    def apply(self, world: World) -> None:
        bout = replace(world.get(TABLE, Bout), order=self.order)
        for who, threshold, rolls, pool in self.shown:
            bout = bout.with_fighter(who, threshold=threshold, rolls=rolls, pool=pool)
        world.put(TABLE, bout)

    def tell(self, world: World) -> Line:
        return Line(self.text, "gold")


class StanceShown(_FighterEvent, frozen=True):
    reveals: ClassVar[bool] = True

    bluffing: bool

    def apply(self, world: World) -> None:
        self.change(world, bluffing=self.bluffing)
        world.drop(self.who, Guard)


class BluffExposed(_FighterEvent, frozen=True):
    threshold: int

    def apply(self, world: World) -> None:
        self.change(world, exposed=True, threshold=self.threshold)


class PoolChanged(_FighterEvent, frozen=True):
    pool: int

    def apply(self, world: World) -> None:
        self.change(world, pool=self.pool)


class Mitigated(_FighterEvent, frozen=True):
    tags: tuple[str, ...]

    def apply(self, world: World) -> None:
        self.change(world, mitigated=self.tags)


class FoeEngaged(_FighterEvent, frozen=True):
    by: str

    def apply(self, world: World) -> None:
        self.change(world, engaged_by=self.by)


class StruckFreely(_FighterEvent, frozen=True):
    def apply(self, world: World) -> None:
        self.change(world, struck=True)


class BidMade(_FighterEvent, frozen=True):
    bid: int
    pool: int

    def apply(self, world: World) -> None:
        self.change(world, bid=self.bid, pool=self.pool)


class BidRolled(_FighterEvent, frozen=True):
    total: int

    def apply(self, world: World) -> None:
        self.change(world, total=self.total)


class HitEarned(Event, frozen=True):
    hit: Hit

    def apply(self, world: World) -> None:
        bout = world.get(TABLE, Bout)
        world.put(TABLE, replace(bout, hits=(*bout.hits, self.hit)))


class BoutEnded(Event, frozen=True):
    ending: str

    def apply(self, world: World) -> None:
        world.put(TABLE, replace(world.get(TABLE, Bout), phase="over", ending=self.ending))

    def tell(self, world: World) -> Line:
        return Line(self.ending, "gold")


class BoutCleared(Event, frozen=True):
    def apply(self, world: World) -> None:
        world.drop(TABLE, Bout)
        for who, _ in world.each(Guard):
            world.drop(who, Guard)


class BoutTold(Event, frozen=True):
    """A line of the log, with the dice or other detail shown under it."""

    who: str
    text: str
    detail: str = ""
    tone: Tone = "plain"
    flash: str = ""

    def tell(self, world: World) -> Line:
        return Line(self.text, self.tone, self.detail, self.who, self.flash)


def pay(table: Table, who: str, points: int) -> int:
    """Takes points from a pool, and returns what is left. A negative payment is a gain."""
    pool = table.world.get(TABLE, Bout).paid(who, points).fighter(who).pool
    table.emit(PoolChanged(who, pool))
    return pool
