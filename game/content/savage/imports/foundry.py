"""Reads an actor that Foundry VTT's SWADE system exports."""

import re

from game.content.reading.text import fold
from game.content.savage.imports.abilities import add_ability
from game.content.savage.imports.documents import (
    LOCATIONS,
    Node,
    die_of,
    figures_of,
    require_attributes,
    wear,
    weight_and_strength_of,
)
from game.content.savage.imports.draft import Draft, known_edge
from game.content.savage.imports.gear import add_shield
from game.content.savage.imports.phrases import bracketed
from game.content.savage.imports.powers import add_power, known_power
from game.content.savage.imports.weapons import add_weapon
from game.core.dice.notation import SIDES
from game.rules.savage.character.sheet import ATTRIBUTES

_STORED, _CARRIED, _OFF_HAND, _EQUIPPED, _TWO_HANDS = 0, 1, 2, 3, 5
_ADD = 2  # an Active Effect's mode
_CHANGES = {
    r"pace(\.ground)?|stats\.speed\.value": "pace",
    r"pace\.running\.die|stats\.speed\.runningDie": "running",
    r"stats\.size": "size",
    r"stats\.parry\.(value|modifier)": "parry",
    r"stats\.toughness\.(value|modifier)": "toughness",
    r"stats\.toughness\.armor": "armor",
}
_RELOADS = {"single": "loads 1 at a time", "magazine": "loads all at once"}
_NATURAL = r"(?i)^(natural|bites?|claws?|horns?|tail|talons?|tusks?|sting(er)?|slam|kick|fangs|beak)\b|breath"


def _data(document: Node) -> Node:
    return document["system"] or document["data"]


def _kind(document: Node) -> str:
    return fold(document["type"].text).rstrip(".")


def is_foundry(actor: Node) -> bool:
    return bool(_data(actor)) and actor["type"].value is not None and "items" in actor.value


def has_dice(actor: Node) -> bool:
    return any(_data(actor)[f"attributes.{name}.die"] for name in ATTRIBUTES)


def read_foundry(actor: Node) -> Draft:
    data = _data(actor)
    if not has_dice(actor):
        kind = _kind(actor) or "actor"
        raise ValueError(f"this Foundry {kind} has no Savage Worlds attributes; export a character or an NPC")
    wild = _kind(actor) == "character" if data["wildcard"].value is None else bool(data["wildcard"])
    draft = Draft("Foundry", actor["name"].text, wild)
    for name in ATTRIBUTES:
        _read_trait(draft, name, data[f"attributes.{name}"])
    require_attributes(draft)
    if data["attributes.smarts.animal"]:
        draft.keep("Animal intelligence")
    items = sorted(actor["items"].rows, key=lambda item: _kind(item) != "weapon")
    for item in sorted(items, key=lambda item: -max(_CARRIED, _status(item)) * (_kind(item) == "weapon")):
        if item["name"].text and (_kind(item) == "weapon" or not _is_armed(draft, item)):
            _read_item(draft, item)
    _read_figures(draft, data, _changes(draft, actor))
    pools = [data["powerPoints.max"].number, *(pool["max"].number for pool in data["powerPoints"].rows)]
    if points := max(pool or 0 for pool in pools):
        draft.given["power_points"] = points
    for field in ("species.name", "archetype", "biography.value", "appearance", "notes"):
        draft.remark(data[f"details.{field}"].prose)
    return draft


def _is_armed(draft: Draft, item: Node) -> bool:
    """Whether the actor also has this ability as a weapon."""
    names = [weapon["name"] for weapon in draft.lists.get("weapons", [])]
    return _kind(item) == "ability" and item["name"].text in names


def _read_trait(draft: Draft, name: str, trait: Node) -> None:
    sides, bonus = trait["die.sides"].number, trait["die.modifier"].number or 0
    if sides and not re.match(r"(?i)unskilled|untrained", name):
        draft.trait(name, die_of(sides, bonus))


def _status(item: Node) -> int:
    data = _data(item)
    if (status := data["equipStatus"].number) is not None:
        return status
    return _CARRIED if data["equipped"].value is not None and not data["equipped"] else _EQUIPPED


def _read_item(draft: Draft, item: Node) -> None:
    name, data, status = item["name"].text, _data(item), _status(item)
    match _kind(item):
        case "skill":
            _read_trait(draft, name, data)
        case "weapon" if status != _STORED:
            _read_weapon(draft, name, data, status)
        case "armor" if status >= _EQUIPPED:
            armor = data["armor"].number or 0
            covered = [place for place in LOCATIONS if data[f"locations.{place}"]]
            if "torso" in covered or not data["locations"]:
                draft.bonuses["toughness"] = draft.bonuses.get("toughness", 0) + (
                    data["toughness"].number or 0
                )
            if data["isNaturalArmor"]:
                draft.hide = max(draft.hide, armor)
            else:
                wear(draft, name, armor, covered)
        case "shield" if status >= _OFF_HAND:
            figures = [*figures_of(Parry=data["parry"], Cover=data["cover"]), *weight_and_strength_of(data)]
            if not add_shield(draft, name, ", ".join(figures)):
                draft.keep(f"Gear: {name}")
        case "weapon" | "armor" | "shield":
            draft.keep(f"Gear: {name} (not equipped)")
        case "edge":
            draft.edge("edges", name)
        case "hindrance":
            major = data["severity"].text == "major" or (data["major"] and data["severity"].text != "minor")
            draft.edge(
                "hindrances", name if bracketed(name)[1] else f"{name} ({'Major' if major else 'Minor'})"
            )
        case "ability":
            add_ability(draft, name, data["description"].prose)
        case "power":
            (name, inside), trapping = bracketed(name), data["trapping"].text.replace(",", " ")
            if not known_power(name) and not inside and known_power(data["swid"].text):
                inside = data["swid"].text
            add_power(draft, name, ", ".join(filter(None, (inside, trapping and f"Trapping {trapping}"))))
        case kind:
            draft.keep(f"{'Gear' if kind in ('', 'consumable') else kind.title()}: {name}")


def _read_weapon(draft: Draft, name: str, data: Node, status: int) -> None:
    damage = re.sub(r"(?i)@str(ength)?\b", "Str", data["damage"].text)
    damage = re.sub(r"(?<=[0-9])x=?(?![a-z])|\[[^\]]*\]", "", damage)  # Foundry's marks for Aces and flavour
    if (
        bonus := data["actions.dmgMod"].number
        if re.fullmatch(r"[-+]?\d+", data["actions.dmgMod"].text)
        else 0
    ):
        damage += f"{bonus:+}"
    shapes = [shape for shape in ("cone", "stream", "small", "medium", "large") if data[f"templates.{shape}"]]
    skill = (data["actions.trait"] or data["actions.skill"]).text.lower()
    ranged = "/" in data["range"].text or bool(shapes)
    mixed = skill == "athletics" and damage.startswith("Str") and data["rangeType"].number != 1
    details = [
        f"Damage {damage}",
        re.sub(r"(?i)^melee$|^[-0]$", "", data["range"].text),
        *(f"{shape} template" for shape in shapes),
        skill * (ranged and skill in ("shooting", "athletics") and not mixed),
        *figures_of(AP=data["ap"], Parry=data["parry"], Reach=data["reach"]),
        *(figures_of(RoF=data["rof"], Shots=data["shots"]) if ranged else []),
        _RELOADS.get(data["reloadType"].text, "") * bool(ranged and (data["shots"].number or 0) > 1),
        "two-handed" * (status == _TWO_HANDS),
        "off hand" * (status == _OFF_HAND),
        *weight_and_strength_of(data),
        data["notes"].prose,
    ]
    text = ", ".join(filter(None, details))
    if not add_weapon(draft, name, text, data["quantity"].number or 0, bool(re.search(_NATURAL, name))):
        draft.keep(f"Gear: {name} ({text})")
    if data["trademark"]:
        draft.edge("edges", f"Trademark Weapon ({name})")
    for action in data["actions.additional"].rows:
        draft.keep(f"{name}: the action {action['name'].text}")


def _changes(draft: Draft, actor: Node) -> dict[str, int]:
    """What Active Effects add to the stored figures. A known Edge adds its own Parry and Toughness."""
    items = actor["items"].rows
    worn = [item for item in items if _kind(item) not in ("weapon", "armor", "shield") or _status(item) > 1]
    effects = [
        (item, each) for item in worn for each in item["effects"].rows if each["transfer"].value is not False
    ]
    named = {(each["name"] or each["label"]).text for item in items for each in item["effects"].rows}
    # Older versions copy an item's effects onto the actor.
    effects += [
        (each, each) for each in actor["effects"].rows if (each["name"] or each["label"]).text not in named
    ]
    added: dict[str, int] = {}
    for owner, effect in effects:
        name = (owner["name"] or owner["label"]).text
        known = known_edge(name) is not None
        for change in [] if effect["disabled"] else effect["changes"].rows:
            path = change["key"].text.partition(".")[2]
            key = next((key for pattern, key in _CHANGES.items() if re.fullmatch(pattern, path)), None)
            if key and change["mode"].number == _ADD and change["value"].number is not None:
                if not (known and key in ("parry", "toughness", "armor")):
                    added[key] = added.get(key, 0) + change["value"].number
            elif not known:
                draft.keep(f"{name}: changes {change['key'].text} by {change['value'].text}")
    return added


def _read_figures(draft: Draft, data: Node, added: dict[str, int]) -> None:
    paces = (
        data["pace.ground"],
        data["pace"],
        data["pace.value"],
        data["stats.speed.value"],
        data["stats.speed"],
    )
    if (pace := next((node.number for node in paces if node.number is not None), None)) is not None:
        draft.given["pace"] = max(0, pace + added.get("pace", 0))
    sides = (data["pace.running.die"] or data["stats.speed.runningDie"]).number
    if sides and sides + added.get("running", 0) in SIDES:
        draft.given["running"] = f"d{sides + added.get('running', 0)}"
    if (flight := data["pace.fly"].number) and not any(
        "Flight" in name for name in draft.lists.get("abilities", [])
    ):
        add_ability(draft, f"Flight ({flight})", "")
    for way in ("swim", "burrow"):
        if data[f"pace.{way}"]:
            draft.keep(f"Pace to {way}: {data[f'pace.{way}'].text}")
    draft.size = (data["stats.size"].number or 0) + added.get("size", 0) or draft.size
    draft.hide = max(draft.hide, added.get("armor", 0))
    for key in ("parry", "toughness"):
        stat = data[f"stats.{key}"]
        stored = (stat["value"] or stat).number
        if stored and not data[f"details.autoCalc{key.title()}"]:
            draft.given[key] = stored + added.get(key, 0)
            if key == "toughness":
                printed = re.search(r"\(\+?([0-9]{1,2})\)", (stat["value"] or stat).text)
                draft.armor = int(printed[1]) if printed else stat["armor"].number or None
        else:  # Foundry works it out each time, and what it stores is stale
            draft.bonuses[key] = (
                draft.bonuses.get(key, 0) + added.get(key, 0) + (stat["modifier"].number or 0)
            )
            draft.stated[key.title()] = stored
