"""Weapons in hand: readying them, and what there is to fight with when none will do."""

from collections.abc import Iterable, Sequence

from game.core.dice import Damage
from game.engine.actions import Action, Offer
from game.engine.decisions import Refusal
from game.engine.events import Event, Line, name
from game.engine.steps import Step
from game.engine.table import Table
from game.model.world import World
from game.rules.savage.character import Character, Weapon
from game.rules.savage.state import Hands, Turn
from game.rules.savage.stats import bulk, in_hand, sheet
from game.rules.savage.turn import ActionTaken, action_refusal, hampered, turn_of

# A weapon is named by its place on the character's list, or by one of these.
FISTS, CLUB = -1, -2
_MAKESHIFT = {
    FISTS: Weapon("Fists", "fighting", Damage(strength=True)),
    CLUB: Weapon("Improvised club", "fighting", Damage((4,), strength=True), improvised=True),
}
_FREE_READIES = 2


class Readied(Event, frozen=True):
    who: str
    weapon: int | None
    readies: int

    def apply(self, world: World) -> None:
        world.change(self.who, Hands, weapon=self.weapon)
        world.change(self.who, Turn, readied=world.of(self.who, Turn).readied + self.readies)

    def tell(self, world: World) -> Line:
        if self.weapon is None:
            return Line(f"{name(world, self.who)} stows the weapon.", "quiet", about=self.who)
        weapon = world.get(self.who, Character).weapons[self.weapon]
        return Line(f"{name(world, self.who)} readies: {weapon.name}.", "quiet", about=self.who)


class WeaponUsedUp(Event, frozen=True):
    who: str
    weapon: int
    last: bool

    def apply(self, world: World) -> None:
        hands = world.of(self.who, Hands)
        emptied = self.last and hands.weapon == self.weapon
        world.put(self.who, Hands(None if emptied else hands.weapon, (*hands.used, self.weapon)))


def weapon_of(table: Table, who: str, index: int) -> Weapon:
    return _MAKESHIFT[index] if index < 0 else sheet(table, who).weapons[index]


def arsenal(table: Table, who: str) -> list[int]:
    """All that it could attack with."""
    held = in_hand(table, who)
    club = [CLUB] if held and held.two_handed and not held.is_melee else []
    return [*range(len(sheet(table, who).weapons)), *club, FISTS]


def usable(table: Table, who: str) -> list[int]:
    """The same, less what is used up."""
    return [index for index in arsenal(table, who) if uses_left(table, who, index) != 0]


def current_weapon(table: Table, who: str) -> int:
    """The weapon in hand, else a natural one, else fists."""
    if (held := table.world.of(who, Hands).weapon) is not None:
        return held
    return next((index for index in usable(table, who) if weapon_of(table, who, index).natural), FISTS)


def melee_weapon(table: Table, who: str) -> int:
    """What it would strike with at once, readying nothing."""
    ready = [index for index in usable(table, who) if not readies_for(table, who, index)]
    ready.sort(key=lambda index: index != current_weapon(table, who) or index == FISTS)
    return next(index for index in ready if weapon_of(table, who, index).is_melee)


def reach_of(table: Table, who: str, weapon: Weapon) -> int:
    return weapon.reach + bulk(sheet(table, who))


def is_armed(table: Table, who: str) -> bool:
    return current_weapon(table, who) != FISTS or sheet(table, who).shield is not None


def uses_left(table: Table, who: str, index: int) -> int | None:
    uses = weapon_of(table, who, index).uses
    return None if uses is None else uses - table.world.of(who, Hands).used.count(index)


def readies_for(table: Table, who: str, index: int | None) -> int:
    """How many weapons must be drawn or stowed to have this one, or none, in hand."""
    held = table.world.of(who, Hands).weapon
    if index == held or (index is not None and (index < 0 or weapon_of(table, who, index).natural)):
        return 0
    return (held is not None) + (index is not None)


def _actions_to_ready(table: Table, who: str, index: int | None) -> int:
    return max(0, readies_for(table, who, index) - max(0, _FREE_READIES - turn_of(table, who).readied))


def weapon_refusal(table: Table, who: str, index: int) -> Refusal | None:
    """Why it cannot attack with this weapon now, readying it first if that is free."""
    if index not in arsenal(table, who):
        return Refusal("no_such_weapon", f"{table.name(who)} has no such weapon.")
    if uses_left(table, who, index) == 0:
        return Refusal("used_up", f"{weapon_of(table, who, index).name}: none left.")
    if _actions_to_ready(table, who, index):
        return Refusal(
            "not_ready", "Only two weapons a turn are drawn or stowed freely. Ready it as an action."
        )
    return None


def wield(table: Table, who: str, index: int) -> None:
    """Readies the weapon for an attack, and uses one up if it is the kind that goes."""
    if readies := readies_for(table, who, index):
        table.emit(Readied(who, index, readies))
    if (left := uses_left(table, who, index)) is not None:
        table.emit(WeaponUsedUp(who, index, last=left == 1))


class Ready(Action, frozen=True):
    weapon: int | None  # None stows what is in hand

    @classmethod
    def offers(cls, table: Table, who: str) -> Iterable[Offer]:
        hint = "Drawing or stowing two weapons a turn is free; each further one is an action."
        for index, weapon in enumerate(sheet(table, who).weapons):
            if readies_for(table, who, index):
                yield cls(index).offer(table, who, "manoeuvre", f"Ready: {weapon.name}", hint)
        if held := in_hand(table, who):
            yield cls(None).offer(table, who, "manoeuvre", f"Stow: {held.name}", hint)

    def refusal(self, table: Table, who: str) -> Refusal | None:
        if self.weapon is not None and self.weapon not in range(len(sheet(table, who).weapons)):
            return Refusal("no_such_weapon", f"{table.name(who)} has no such weapon.")
        if not readies_for(table, who, self.weapon):
            return Refusal("already_ready", "That is how things are already.")
        if self.weapon is not None and uses_left(table, who, self.weapon) == 0:
            return Refusal("used_up", f"{weapon_of(table, who, self.weapon).name}: none left.")
        actions, turn = _actions_to_ready(table, who, self.weapon), turn_of(table, who)
        if actions > turn.declared - turn.taken:
            return Refusal(
                "no_action_left", f"The free readies are used, and this needs {actions} more action(s)."
            )
        return action_refusal(table, who) if actions else hampered(table, who, "handle weapons", "bound")

    def take(self, table: Table, who: str) -> Sequence[Step]:
        for _ in range(_actions_to_ready(table, who, self.weapon)):
            table.emit(ActionTaken(who))
        table.emit(Readied(who, self.weapon, readies_for(table, who, self.weapon)))
        return ()
