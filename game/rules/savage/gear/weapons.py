"""Weapons in hand: what is ready, what readying costs, and what there is to fight with when none will do."""

from msgspec.structs import replace

from game.core.dice.notation import Damage
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.table import Table, derived_from
from game.model.components import TABLE, Position
from game.model.world import World
from game.rules.savage.character.body import as_wielded, sheet
from game.rules.savage.character.sheet import Character, Weapon
from game.rules.savage.character.stats import bulk, in_hand, raised_shield
from game.rules.savage.state import Dropped, DroppedWeapons, Hands, Turn
from game.rules.savage.turn.actions import turn_of
from game.rules.tactics.active_effects import ActiveEffects

# A weapon is named by its place on the character's list, or by one of these.
FISTS, CLUB = -1, -2
BARE_HANDS = Weapon("Fists", "fighting", Damage(strength=True))
_FREE_READIES = 2
_HEAVIER = ((10, 8), (5, 6), (0, 4))  # an improvised weapon's die, by the pounds it weighs


class Readied(Event, frozen=True):
    who: str
    weapon: int | None
    readies: int
    off: bool = False

    def apply(self, world: World) -> None:
        hands = world.of(self.who, Hands)
        # A weapon that changes hands leaves the one it was in.
        main, off = (None if held == self.weapon else held for held in (hands.weapon, hands.off))
        world.change(
            self.who, Hands, weapon=main if self.off else self.weapon, off=self.weapon if self.off else off
        )
        world.change(self.who, Turn, readied=world.of(self.who, Turn).readied + self.readies)

    def tell(self, world: World) -> Line:
        who, hand = name(world, self.who), " in the off hand" * self.off
        if self.weapon is None:
            return Line(f"{who} stows the weapon{hand}.", "quiet", about=self.who)
        weapon = world.get(self.who, Character).weapons[self.weapon]
        return Line(f"{who} readies{hand}: {weapon.name}.", "quiet", about=self.who)


def _without(hands: Hands, weapon: int) -> Hands:
    main, off = (None if held == weapon else held for held in (hands.weapon, hands.off))
    return replace(hands, weapon=main, off=off)


class WeaponUsedUp(Event, frozen=True):
    who: str
    weapon: int
    last: bool

    def apply(self, world: World) -> None:
        hands = world.of(self.who, Hands)
        hands = _without(hands, self.weapon) if self.last else hands
        world.put(self.who, replace(hands, used=(*hands.used, self.weapon)))


class WeaponLost(Event, frozen=True):
    who: str
    weapon: int
    broken: bool = False  # or else it falls where the figure stands

    def apply(self, world: World) -> None:
        hands, weapon = world.of(self.who, Hands), world.get(self.who, Character).weapons[self.weapon]
        world.put(self.who, replace(_without(hands, self.weapon), lost=(*hands.lost, self.weapon)))
        if not self.broken:
            weapon = replace(weapon, uses=weapon.uses and weapon.uses - hands.used.count(self.weapon))
            item = Dropped(world.get(self.who, Position).cell, weapon, dict(hands.fired).get(self.weapon, 0))
            world.put(TABLE, DroppedWeapons((*world.of(TABLE, DroppedWeapons).items, item)))

    def tell(self, world: World) -> Line:
        weapon, verb = (
            world.get(self.who, Character).weapons[self.weapon],
            "breaks" if self.broken else "drops",
        )
        return Line(f"{name(world, self.who)} {verb} a weapon: {weapon.name}.", "bad", about=self.who)


def weapon_of(table: Table, who: str, index: int) -> Weapon:
    if index == CLUB:
        held = in_hand(table, who)
        sides = next(sides for pounds, sides in _HEAVIER if (held.weight if held else 0) >= pounds)
        return Weapon("Improvised club", "fighting", Damage((sides,), strength=True), improvised=True)
    character = sheet(table, who)
    return BARE_HANDS if index == FISTS else as_wielded(character, character.weapons[index])


def arsenal(table: Table, who: str) -> list[int]:
    """All that it could attack with."""
    held, lost = in_hand(table, who), table.world.of(who, Hands).lost
    club = [CLUB] if held and not held.is_melee and (held.two_handed or held.shots) else []
    return [*(index for index in range(len(sheet(table, who).weapons)) if index not in lost), *club, FISTS]


def usable(table: Table, who: str) -> list[int]:
    """The same, less what is used up."""
    return [index for index in arsenal(table, who) if uses_left(table, who, index) != 0]


@derived_from(Character, ActiveEffects, Hands)
def current_weapon(table: Table, who: str) -> int:
    """The weapon in hand, else a natural one, else fists."""
    natural = (index for index in usable(table, who) if weapon_of(table, who, index).natural)
    held = gripped(table, who)
    return next(natural, FISTS) if held is None else held


@derived_from(Character, ActiveEffects, Hands)
def melee_weapon(table: Table, who: str) -> int:
    """What it would strike with at once, readying nothing."""
    ready = [index for index in usable(table, who) if not readies_for(table, who, index)]
    ready.sort(key=lambda index: index != current_weapon(table, who) or index == FISTS)
    return next(index for index in ready if weapon_of(table, who, index).is_melee)


def at_band(weapon: Weapon, band: int | None) -> Weapon:
    """A shotgun loses a die with each range band."""
    if not (weapon.shotgun and band):
        return weapon
    dice = weapon.damage.dice
    return replace(weapon, damage=replace(weapon.damage, dice=dice[: max(1, len(dice) - band)]))


def gripped(table: Table, who: str) -> int | None:
    """What is in the main hand, or else in the other."""
    hands = table.world.of(who, Hands)
    return hands.off if hands.weapon is None else hands.weapon


def reach_of(table: Table, who: str, weapon: Weapon) -> int:
    return weapon.reach + bulk(sheet(table, who))


@derived_from(Character, ActiveEffects, Hands)
def is_armed(table: Table, who: str) -> bool:
    return current_weapon(table, who) != FISTS or raised_shield(table, who) is not None


def uses_left(table: Table, who: str, index: int) -> int | None:
    uses = weapon_of(table, who, index).uses
    return None if uses is None else uses - table.world.of(who, Hands).used.count(index)


def readies_for(table: Table, who: str, index: int | None, off: bool = False) -> int:
    """How many weapons must be drawn or stowed to have this one, or none, in hand."""
    hands = table.world.of(who, Hands)
    held = hands.off if off else hands.weapon
    if index is not None and (
        index < 0 or index in (hands.weapon, hands.off) or weapon_of(table, who, index).natural
    ):
        return 0
    return (held is not None) + (index is not None)


def actions_to_ready(table: Table, who: str, index: int | None, off: bool = False) -> int:
    readies = readies_for(table, who, index, off)
    awkward = bool(readies and index is not None and weapon_of(table, who, index).awkward)
    return awkward + max(0, readies - awkward - max(0, _FREE_READIES - turn_of(table, who).readied))


def weapon_refusal(table: Table, who: str, index: int) -> Refusal | None:
    """Why it cannot attack with this weapon now, readying it first if that is free."""
    if index not in arsenal(table, who):
        return Refusal("no_such_weapon", f"{table.name(who)} has no such weapon.")
    if uses_left(table, who, index) == 0:
        return Refusal("used_up", f"{weapon_of(table, who, index).name}: none left.")
    if actions_to_ready(table, who, index):
        awkward = weapon_of(table, who, index).awkward
        why = "It is awkward to get at." if awkward else "Only two weapons a turn are drawn or stowed freely."
        return Refusal("not_ready", f"{why} Ready it as an action, from Gear.")
    return None


def wield(table: Table, who: str, index: int) -> None:
    """Readies the weapon for an attack, and uses one up if it is the kind that goes."""
    if readies := readies_for(table, who, index):
        table.emit(Readied(who, index, readies))
    if (left := uses_left(table, who, index)) is not None:
        table.emit(WeaponUsedUp(who, index, last=left == 1))
