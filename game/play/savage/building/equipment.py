"""Buying gear, the effects of Minimum Strength and load, and a creature's own attacks."""

from functools import partial
from pathlib import Path
from typing import Any, get_args

from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable
from game.content.savage.catalogue import Item
from game.content.savage.character_writing import gear_table
from game.content.savage.gear import read_weapon
from game.core.areas.templates import Shape
from game.core.dice.notation import Damage
from game.play.savage.building.draft import Owned, SavageDraft, State, without
from game.play.savage.builds import counted, gear_of
from game.play.savage.training import Choice
from game.rules.savage.character.body import MOST_LOADS, load_limit, starting_load
from game.rules.savage.character.sheet import Armor, Character, Shield, Weapon
from game.rules.savage.gear.min_strength import armor_note, weapon_note

CATEGORIES = ("Melee", "Ranged", "Armour", "Shields")
SHAPES: tuple[Shape, ...] = get_args(Shape)
_NEW_ATTACK = Weapon("Bite", "fighting", Damage((6,), strength=True), natural=True)


def category_of(item: Item) -> str:
    if isinstance(item, Weapon):
        return "Melee" if item.is_melee else "Ranged"
    return "Armour" if isinstance(item, Armor) else "Shields"


def too_heavy(character: Character, item: Item) -> str:
    if isinstance(item, Weapon):
        return weapon_note(character, item)
    return armor_note(character, character.worn.index(item)) if item in character.worn else ""


def described(item: Item) -> str:
    parts: list[object]
    if isinstance(item, Armor):
        parts = [f"Armour {item.armor}", ", ".join(item.covers)]
    elif isinstance(item, Shield):
        parts = [f"Parry +{item.parry}", item.cover and f"cover −{item.cover}"]
    else:
        parts = [
            "Stuns" if item.stun else item.damage,
            item.range and "/".join(map(str, item.range)),
            item.template and f"{item.template} template",
            item.ap and f"AP {item.ap}",
            item.rof > 1 and f"RoF {item.rof}",
            item.reach and f"Reach {item.reach}",
            item.parry and f"Parry {item.parry:+}".replace("-", "−"),
            item.reload_rounds and f"loads {item.reload_rounds} at a time",
            item.two_handed and "two hands",
            item.natural and "natural",
            item.uses and f"×{item.uses}",
        ]
    strength = getattr(item, "min_strength", None)
    parts += [strength and f"Min Str d{strength}", item.weight and f"{item.weight:g} lb"]
    return " · ".join(str(part) for part in parts if part)


def _price(draft: SavageDraft, item: Item) -> str:
    price = draft.catalogue.prices.get(item)
    return counted(price, "$") if draft.build and price is not None else ""


def _reordered(draft: SavageDraft, places: list[int]) -> State:
    kit = draft.kit
    off = places.index(kit.off_hand) if kit.off_hand is not None and kit.off_hand in places else None
    return draft.equipped(weapons=tuple(kit.weapons[place] for place in places), off_hand=off or None)


def gear(draft: SavageDraft) -> list[Owned]:
    """The character's gear, with the weapons first and in their own order."""
    kit, places = draft.kit, range(len(draft.kit.weapons))
    rest = [_reordered(draft, [n for n in places if n != place]) for place in places]
    rest += [draft.equipped(shield=None)] * bool(kit.shield)
    rest += [draft.equipped(worn=without(kit.worn, place)) for place in range(len(kit.worn))]
    return [
        Owned(
            item.name,
            described(item),
            draft.fault_about(item.name) or too_heavy(draft.character, item),
            partial(draft.put, state),
            _price(draft, item),
        )
        for item, state in zip(gear_of(kit), rest, strict=True)
    ]


def hands(draft: SavageDraft, place: int) -> list[tuple[Choice, bool]]:
    """The hands that a weapon may start the fight in, and whether it does."""
    kit = draft.kit
    weapon, off = kit.weapons[place], kit.off_hand == place
    first = _reordered(draft, [place, *(n for n in range(len(kit.weapons)) if n != place)])
    lack = "A natural weapon is not held." * weapon.natural or "Already in the main hand." * (not place)
    lack = lack or "A two-handed weapon leaves no hand free." * (
        weapon.two_handed or kit.weapons[0].two_handed
    )
    second = draft.equipped(off_hand=None if off else place)
    return [
        (
            Choice("Main hand", "Starts the fight with this weapon ready.", "", partial(draft.put, first)),
            not place,
        ),
        (
            Choice(
                "Off hand",
                "A second weapon, in place of a shield.",
                lack * (not off),
                partial(draft.put, second),
            ),
            off,
        ),
    ]


def gear_offers(draft: SavageDraft, category: str) -> list[Choice]:
    """The gear on offer from one category, or from all if `category` is empty."""
    kit, offers = draft.kit, []
    for item, price in draft.catalogue.prices.items():
        if (category and category_of(item) != category) or (draft.build and price is None):
            continue
        if isinstance(item, Weapon):
            state, lack = draft.equipped(weapons=(*kit.weapons, item)), ""
        elif isinstance(item, Armor):
            state, lack = draft.equipped(worn=(*kit.worn, item)), "Already worn." * (item in kit.worn)
        else:
            state, lack = draft.equipped(shield=item), "Already carried." * (item == kit.shield)
        offers.append(draft.offer(item.name, described(item), state, _price(draft, item), lack))
    return offers


def carried(draft: SavageDraft) -> tuple[float, int]:
    """The character's load and load limit."""
    return starting_load(draft.character, bool(draft.build and draft.build.armor_weighs)), load_limit(
        draft.character
    )


def burden(draft: SavageDraft) -> str:
    load, limit = carried(draft)
    if not (draft.build and draft.build.encumbrance and load > limit):
        return ""
    if load > (MOST_LOADS - 1) * limit:
        return "Over three times its limit: Pace 1, and it tires."
    return "Over its limit: −2 to Pace, running and all Agility-based rolls."


class AttackForm:
    """The form for typing in a weapon or a natural attack."""

    NUMBERS = ("ap", "reach", "rof", "shots", "uses", "fixed_damage")

    def __init__(self, draft: SavageDraft, place: int | None) -> None:
        self._draft, self._place = draft, place
        self.table: dict[str, Any] = gear_table(_NEW_ATTACK if place is None else draft.kit.weapons[place])
        self.table["range"] = "/".join(map(str, self.table.get("range", ())))

    def _weapon(self) -> Weapon:
        table = {key: value for key, value in self.table.items() if value != ""}
        table |= {key: int(table[key]) for key in self.NUMBERS if str(table.get(key)).strip().isdecimal()}
        return read_weapon(TomlTable(Path(), "", table))

    @property
    def trouble(self) -> str:
        try:
            self._weapon()
        except BadFileError as error:
            text = ": ".join(filter(None, (error.place, error.cause)))
            return text[0].upper() + text[1:]
        return ""

    def keep(self) -> None:
        kit, weapon = self._draft.kit, self._weapon()
        place = len(kit.weapons) if self._place is None else self._place
        off = None if weapon.natural and kit.off_hand == place else kit.off_hand
        weapons = (*kit.weapons[:place], weapon, *kit.weapons[place + 1 :])
        self._draft.put(self._draft.equipped(weapons=weapons, off_hand=off))
