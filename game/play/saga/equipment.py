"""A Saga character's gear: taking it from the library, and changing its numbers."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.content.library import library
from game.content.reading.errors import BadFileError
from game.content.reading.structs import limits_of
from game.content.reading.text import printable
from game.content.saga.gear import read_armor, read_item, read_weapon, weapon_fault
from game.core.dice.notation import signed
from game.play.saga.draft import Blank, SagaDraft, whole
from game.play.saga.sheet import armor_line, item_line, weapon_line
from game.play.savage.building.draft import Owned, without
from game.play.savage.training import Choice
from game.rules.saga.character.gear import (
    RANGES,
    UNTRAINED_PENALTIES,
    Affliction,
    ArmorWeight,
    RangeKind,
    SagaArmor,
    SagaItem,
    SagaWeapon,
    parse_dice,
)
from game.rules.saga.character.stats import DEFENSES

Gear = SagaWeapon | SagaArmor | SagaItem
CATEGORIES: dict[str, tuple[library.Category, Callable[[Any], Gear]]] = {
    "Weapons": ("saga/weapons", read_weapon),
    "Armour": ("saga/armor", read_armor),
    "Items": ("saga/items", read_item),
}
_FLAGS = {
    "two_handed": ("Two-handed", "Doubles a Strength bonus to damage in melee."),
    "autofire": ("Autofire", "May spray 2×2 squares, at −5, for 10 shots."),
    "natural": ("Natural", "Always ready, and never dropped."),
}
_NUMBERS = {
    "bonus": ("Attack bonus", 0, "0"),
    "shots": ("Shots", None, "no limit"),
    "burst": ("Burst radius", 0, "none"),
    "reach": ("Reach", 1, "1"),
    "uses": ("Carried", None, "no limit"),
    "reflex": ("Reflex bonus", 0, "0"),
    "fortitude": ("Fortitude bonus", 0, "0"),
    "threshold": ("Threshold bonus", 0, "0"),
}


def carried(draft: SagaDraft) -> list[Gear]:
    return [*draft.state.weapons, *filter(None, [draft.state.armor]), *draft.state.items]


def _carry(draft: SagaDraft, gear: list[Gear] | tuple[Gear, ...], typing: str = "") -> None:
    """Sets the character's gear. Of two suits of armour, the later is worn."""
    armor = next((each for each in reversed(gear) if isinstance(each, SagaArmor)), None)
    weapons = tuple(each for each in gear if isinstance(each, SagaWeapon))
    items = tuple(each for each in gear if isinstance(each, SagaItem))
    draft.put(replace(draft.state, weapons=weapons, armor=armor, items=items), typing)


def _line(draft: SagaDraft, gear: Gear) -> str:
    if isinstance(gear, SagaWeapon):
        return weapon_line(gear, draft.state)
    return armor_line(gear, draft.state) if isinstance(gear, SagaArmor) else item_line(gear)


def holdings(draft: SagaDraft) -> list[Owned]:
    gear = tuple(carried(draft))
    return [
        Owned(
            each.name,
            _line(draft, each),
            remove=partial(_carry, draft, without(gear, place)),
            note="Worn"
            if each is draft.state.armor
            else "In hand" * (not place and bool(draft.state.weapons)),
        )
        for place, each in enumerate(gear)
    ]


def offers(draft: SagaDraft, title: str) -> list[Choice]:
    category, read = CATEGORIES[title]
    choices = []
    for word, entry in library.entries(category).items():
        try:
            gear = read(entry.without_warnings())
        except BadFileError as error:
            choices.append(Choice(printable(word), "", str(error), lambda: None))
        else:
            take = partial(_carry, draft, [*carried(draft), gear])
            choices.append(
                Choice(gear.name, _line(draft, gear), "Already worn." * (gear == draft.state.armor), take)
            )
    if fault := library.fault_in(category):
        choices.insert(0, Choice("Your library's file cannot be read", "", str(fault), lambda: None))
    return choices


class GearForm:
    """The form that edits one piece of gear."""

    def __init__(self, draft: SagaDraft, place: int) -> None:
        self._draft, self._place = draft, place
        self.gear = carried(draft)[place]
        self.weapon = self.gear if isinstance(self.gear, SagaWeapon) else None

    def blanks(self) -> list[Blank]:
        blanks = [Blank("Called", self.gear.name, self._rename)]
        if self.weapon:
            blanks.append(
                Blank("Damage", str(self.weapon.damage), lambda text: self._set("damage", parse_dice(text)))
            )
        for key, (label, empty, hint) in _NUMBERS.items():
            if hasattr(self.gear, key):
                text = "" if getattr(self.gear, key) == empty else str(getattr(self.gear, key))
                blanks.append(Blank(label, text, partial(self._number, key, empty), hint))
        return blanks

    def kinds(self) -> list[tuple[Choice, bool]]:
        """A weapon's ranges, or an armour's weights."""
        if isinstance(armor := self.gear, SagaArmor):
            return [(self._weight(armor, each), each == armor.weight_class) for each in UNTRAINED_PENALTIES]
        return [(self._range(kind), kind == self.weapon.range) for kind in RANGES] if self.weapon else []

    def flags(self) -> list[tuple[Choice, bool]]:
        if not (weapon := self.weapon):
            return []
        return [
            (self._choice(*words, replace(weapon, **{key: not getattr(weapon, key)})), getattr(weapon, key))
            for key, words in _FLAGS.items()
        ]

    def affliction(self) -> list[Blank]:
        if not self.weapon:
            return []
        blanks = [
            Blank("Inflicts", ill.name if (ill := self.weapon.inflicts) else "", self._inflict, "nothing")
        ]
        for key, label in (("attack", "Its attack"), ("steps", "Steps down")) if ill else ():
            blanks.append(Blank(label, str(getattr(ill, key)), partial(self._worsen, key)))
        return blanks

    def defenses(self) -> list[tuple[Choice, bool]]:
        if not ((weapon := self.weapon) and (ill := weapon.inflicts)):
            return []
        detail = f"The defense that {ill.name} rolls against after a damaging hit."
        return [
            (
                self._choice(key.title(), detail, replace(weapon, inflicts=replace(ill, defense=key))),
                key == ill.defense,
            )
            for key in DEFENSES
        ]

    def in_hand(self) -> Choice:
        gear = (self.gear, *without(tuple(carried(self._draft)), self._place))
        lack = "" if self._place else "This weapon already starts in hand."
        return Choice("Start with it in hand", "", lack, partial(_carry, self._draft, gear))

    def _weight(self, armor: SagaArmor, weight: ArmorWeight) -> Choice:
        detail = f"Without Armour Proficiency, attacks are at {signed(UNTRAINED_PENALTIES[weight])}."
        return Choice(weight.title(), detail, "", partial(self._put, replace(armor, weight=weight)))

    def _range(self, kind: RangeKind) -> Choice:
        """The choice of a range kind, which drops any property that the kind cannot have."""
        assert self.weapon
        weapon = replace(
            self.weapon, range=kind, autofire=self.weapon.autofire and kind in ("pistol", "rifle")
        )
        weapon = replace(weapon, shots=None, burst=0) if weapon.is_melee else replace(weapon, reach=1)
        bands = "/".join(map(str, weapon.bands))
        return self._choice(kind.title(), f"Bands of {bands} squares." if bands else "Uses Strength.", weapon)

    def _choice(self, label: str, detail: str, weapon: SagaWeapon) -> Choice:
        fault = weapon_fault(weapon)
        return Choice(label, detail, fault and f"{fault.capitalize()}.", partial(self._put, weapon))

    def _put(self, changed: Gear, typing: str = "") -> None:
        if isinstance(changed, SagaWeapon) and (fault := weapon_fault(changed)):
            raise ValueError(fault)
        gear = carried(self._draft)
        gear[self._place] = changed
        _carry(self._draft, gear, typing and f"{typing} {self._place}")

    def _set(self, key: str, value: object) -> None:
        # Read afresh: several keys may be typed between one frame and the next.
        self._put(replace(carried(self._draft)[self._place], **{key: value}), key)

    def _rename(self, text: str) -> None:
        if not (name := printable(text).strip()):
            raise ValueError("it needs a name")
        self._set("name", name)

    def _number(self, key: str, empty: int | None, text: str) -> None:
        value = whole(text, *limits_of(type(self.gear), key))
        self._set(key, empty if value is None else value)

    def _inflict(self, text: str) -> None:
        assert self.weapon
        name = printable(text).strip()
        self._set("inflicts", replace(self.weapon.inflicts or Affliction(name), name=name) if name else None)

    def _worsen(self, key: str, text: str) -> None:
        assert self.weapon
        assert self.weapon.inflicts
        if (value := whole(text, *limits_of(Affliction, key))) is not None:
            self._set("inflicts", replace(self.weapon.inflicts, **{key: value}))
