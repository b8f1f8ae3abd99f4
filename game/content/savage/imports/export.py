"""Writes a character as a stat block, in words that the reader takes back."""

import re
from collections.abc import Iterable, Iterator

from game.content.reading.text import keyword
from game.content.savage.edge_names import split_name
from game.content.savage.imports.blocks import HEADING
from game.content.savage.imports.cleaning import cleaned
from game.content.savage.imports.miniatures import fitting_miniature
from game.content.savage.imports.phrases import BULLET
from game.content.savage.imports.reloading import usual_reload_rounds
from game.content.savage.imports.titles import read_title
from game.content.savage.powers import shipped_power
from game.core.dice.notation import Die, signed, stepped
from game.rules.savage.abilities.edges import amount
from game.rules.savage.character.body import armor_at, armor_drag
from game.rules.savage.character.sheet import ATTRIBUTES, Armor, Character, Edge, Power, Shield, Weapon
from game.rules.savage.character.stats import sheet_parry, size, toughness
from game.rules.savage.powers.power_points import full_points

FLAGS = ("evadable", "two_handed", "improvised", "stun", "scope", "shotgun", "edged", "mechanical", "awkward")
_ABILITIES = "Special Abilities"


def stat_block(character: Character) -> str:
    title = character.name + " (Wild Card)" * character.wild_card
    if read_title(cleaned(title))[:2] != (character.name, character.wild_card) or title[0].islower():
        title = f"Name: {character.name}" + "\nWild Card" * character.wild_card
    rows = dict(sections_of(character))
    rows["Pace"] += f"; Parry: {rows.pop('Parry')}; Toughness: {rows.pop('Toughness')}"
    rows.pop(_ABILITIES, None)
    if character.miniature not in ("", fitting_miniature(character)):
        rows["Miniature"] = character.miniature
    if character.temperament.name:
        rows["Temperament"] = character.temperament.name
    lines = [title, *(f"{heading}: {text}" for heading, text in rows.items())]
    notes = [re.sub(rf"(?i)\b({HEADING}) ?:", r"\1 —", note) for note in character.notes]
    for heading, items in ((_ABILITIES, list(_abilities(character))), ("Notes", notes)):
        lines += [f"{heading}:", *(f"{BULLET} {item}" for item in items)] if items else []
    return "\n".join(lines) + "\n"


def sections_of(character: Character) -> Iterator[tuple[str, str]]:
    traits, armor = character.traits, armor_at(character)
    rows = {
        "Attributes": _listed(f"{name.title()} {traits[name]}" for name in ATTRIBUTES),
        "Skills": _listed(f"{name.title()} {traits[name]}" for name in sorted(traits.keys() - ATTRIBUTES)),
        "Pace": _described(str(sheet_pace(character)), [_running(character)]),
        "Parry": str(sheet_parry(character)),
        "Toughness": _described(str(toughness(character)), [armor and str(armor)]),
        "Hindrances": _listed(edge.name for edge in character.edges if _kind(edge) == "hindrance"),
        "Edges": _listed(edge.name for edge in character.edges if _kind(edge) == "edge"),
        "Powers": _listed(map(_power, character.powers)),
        "Power Points": str(full_points(character) or ""),
        "Gear": _listed(_gear(character)),
        _ABILITIES: "; ".join(_abilities(character)),
    }
    return ((heading, text) for heading, text in rows.items() if text)


def sheet_pace(character: Character) -> int:
    """The character's Pace on the ground."""
    if character.pace is not None:
        return character.pace
    return max(1, 6 + amount(character, "pace") - armor_drag(character))


def _running(character: Character) -> str:
    if character.running:
        return f"running die d{character.running}"
    die = stepped(Die(6), amount(character, "running"))
    return "" if die.sides == 6 else f"running die d{die.sides}"


def _listed(words: Iterable[object]) -> str:
    return ", ".join(str(word) for word in words if word)


def _described(name: str, details: Iterable[object]) -> str:
    return f"{name} ({text})" if (text := _listed(details)) else name


def _kind(edge: Edge) -> str:
    """Armour and Size are written from the character's totals."""
    if keyword(split_name(edge.name)[0]) in ("armor", "size"):
        return "figure"
    return edge.kind


def _carried(character: Character) -> int:
    """How many weapons go under Gear. The natural ones after them are abilities."""
    return max((place + 1 for place, weapon in enumerate(character.weapons) if not weapon.natural), default=0)


def _abilities(character: Character) -> Iterator[str]:
    if hide := character.armor + amount(character, "armor"):
        yield f"Armor +{hide}"
    if character.size:
        yield f"Size {signed(size(character))}"
    if character.footprint:
        yield f"Footprint {character.footprint}"
    if character.mount:
        yield "Mount"
    for weapon in character.weapons[_carried(character) :]:
        yield f"{weapon.name}: {_listed(_figures(weapon))}"
    yield from (edge.name for edge in character.edges if _kind(edge) == "ability")


def _gear(character: Character) -> Iterator[str]:
    for place, weapon in enumerate(character.weapons[: _carried(character)]):
        held = "off hand" * (place == character.off_hand)
        yield _described(_quoted(weapon.name), [*_figures(weapon), "natural" * weapon.natural, held])
    if shield := character.shield:
        cover = shield.cover and f"Cover {signed(-shield.cover)}"
        yield _described(
            _quoted(shield.name), [f"Parry +{shield.parry}", cover, *_weight_and_strength(shield)]
        )
    for piece in character.worn:
        yield _described(
            _quoted(piece.name), [f"Armor +{piece.armor}", *piece.covers, *_weight_and_strength(piece)]
        )
    if character.load:
        yield f"other load ({character.load:g} lb)"


def _quoted(name: str) -> str:
    """Puts a name in quotes if it would otherwise read as two things, or as a count."""
    return (
        f"“{name}”"
        if re.search(r"[,;|]|\w\.( |$)|^([0-9]+|an?|two|three|four) |[x×] ?[0-9]+$", name)
        else name
    )


def _weight_and_strength(item: Weapon | Shield | Armor) -> list[object]:
    least = None if isinstance(item, Shield) else item.min_strength
    return [least and f"Min Str d{least}", item.weight and f"{item.weight:g} lb"]


def _figures(weapon: Weapon) -> list[object]:
    harmless = not (weapon.damage.dice or weapon.damage.strength or weapon.damage.bonus)
    area = weapon.template and weapon.template.title() + " Blast" * (
        weapon.template not in ("cone", "stream")
    )
    return [
        weapon.range and "Range {}/{}/{}".format(*weapon.range),
        not (harmless and weapon.stun) and "Damage " * (not weapon.damage.strength) + str(weapon.damage),
        weapon.damage_type and f"{weapon.damage_type} damage",
        area and f"{area} Template",
        not (weapon.is_melee and weapon.skill == "fighting") and weapon.skill.title(),
        weapon.rof > 1 and f"RoF {weapon.rof}",
        weapon.ap and f"AP {weapon.ap}",
        weapon.fixed_damage is not None and f"{weapon.fixed_damage} in a bout",
        weapon.reach and f"Reach {weapon.reach}",
        weapon.parry and f"Parry {signed(weapon.parry)}",
        weapon.shots and f"Shots {weapon.shots}",
        weapon.reload != 1 and f"Reload {weapon.reload}",
        f"loads {weapon.reload_rounds} at a time"
        if weapon.reload_rounds
        else usual_reload_rounds(weapon.name, weapon.shots) and "loads all at once",
        f"Uses {weapon.uses}" if weapon.uses else weapon.is_thrown and not weapon.natural and "unlimited",
        weapon.barrels > 1 and "double-barrelled",
        not weapon.loaded and "unloaded",
        not weapon.recoil and "no Recoil",
        *(flag.replace("_", "-") for flag in FLAGS if getattr(weapon, flag)),
        *(f"ability {edge.name}" for edge in weapon.abilities),
        *_weight_and_strength(weapon),
    ]


def _power(power: Power) -> str:
    usual = shipped_power(power.effect) or power
    lasts = "fight" if power.duration is None else power.duration
    details = [
        power.name != usual.name and usual.name,
        power.trapping and f"Trapping {power.trapping}",
        power.limitation and f"Limitation {power.limitation}",
        power.points != usual.points and f"Cost {power.points}",
        (power.range, power.range_times) != (usual.range, usual.range_times)
        and f"Range {power.range} ×{power.range_times}",
        power.duration != usual.duration and f"Duration {lasts}",
        power.per_extra != usual.per_extra and f"Recipients +{power.per_extra}",
    ]
    return _described(_quoted(power.name), details)
