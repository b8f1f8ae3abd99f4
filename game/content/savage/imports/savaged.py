"""Reads the JSON that savaged.us exports."""

import re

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
from game.content.savage.imports.draft import Draft
from game.content.savage.imports.gear import add_shield
from game.content.savage.imports.phrases import DIE, bracketed
from game.content.savage.imports.powers import add_power, known_power
from game.content.savage.imports.weapons import add_weapon

_PLACEHOLDERS = ("", "(unskilled)", "(unarmored)")
_FIGURES = {"pace": "paceTotal", "parry": "parryTotal", "toughness": "toughnessTotal"}


def is_savaged(sheet: Node) -> bool:
    listed = isinstance(sheet["attributes"].value, list) and isinstance(sheet["skills"].value, list)
    return listed or any(sheet[key].value is not None for key in _FIGURES.values())


def read_savaged(sheet: Node) -> Draft:
    draft = Draft("savaged.us", sheet["name"].text, bool(sheet["wildcard"]))
    for row in _named(sheet["attributes"]) + _named(sheet["skills"]):
        if die := re.match(DIE, row["value"].text):
            draft.trait(row["name"].text, die[0])
        elif sides := row["dieValue"].number:
            draft.trait(row["name"].text, die_of(sides, row["mod"].number or 0))
    require_attributes(draft)
    for key, field in _FIGURES.items():
        if sheet[field].number is None:
            draft.warn(f"it gives no {field}, so the rules' own figure is used")
        else:
            draft.given[key] = sheet[field].number
    if running := re.match(r"1?(d(?:4|6|8|10|12))\b", sheet["runningDie"].text):
        draft.given["running"] = running[1]
    _read_weapons(draft, sheet)
    _read_edges(draft, sheet)
    draft.size, draft.armor = sheet["size"].number or draft.size, sheet["armorValue"].number
    _read_powers(draft, sheet)
    _read_gear(draft, sheet)
    for field in ("race", "professionOrTitle", "description", "background"):
        draft.remark(sheet[field].prose)
    draft.stated = {"Bennies": sheet["benniesMax"].number, "Wounds": sheet["woundsMax"].number}
    return draft


def _named(rows: Node) -> list[Node]:
    return [row for row in rows.rows if row["name"].text.lower() not in _PLACEHOLDERS]


def _read_edges(draft: Draft, sheet: Node) -> None:
    for key in ("edges", "hindrances"):
        for row in _named(sheet[key]):
            name = row["name"].text
            if key == "hindrances" and row["major"].value is not None and not bracketed(name)[1]:
                name += " (Major)" if row["major"] else " (Minor)"
            draft.edge(key, name)
    armed = {weapon["name"] for weapon in draft.lists.get("weapons", [])}
    for row in _named(sheet["abilities"]):
        if row["name"].text not in armed:
            add_ability(draft, row["name"].text, row["description"].prose)


def _read_powers(draft: Draft, sheet: Node) -> None:
    pools = [pool for row in sheet["abs"].rows if (pool := row["powerPointsMax"].number)]
    if pools:
        draft.given["power_points"] = max(pools)
    if len(pools) > 1:
        draft.warn("it has several pools of Power Points, and only the largest is used")
    for row in (power for background in sheet["abs"].rows for power in _named(background["powers"])):
        name = row["customName"].text or row["name"].text
        names = (row[key].text for key in ("bookPowerName", "originalName", "name"))
        base = next((each for each in names if known_power(each)), name)
        trapping = row["trappings"].text.replace(",", " ")
        details = [base.title()] * (base != name) + [f"Trapping {trapping}"] * bool(trapping)
        add_power(draft, *((name, ", ".join(details)) if details else bracketed(name)))


def _read_weapons(draft: Draft, sheet: Node) -> None:
    rows = _named(sheet["weapons"]) + _named(sheet["otherAttacks"])
    for row in sorted(rows, key=lambda row: (bool(row["innate"]), not row["equipped"])):
        profiles = row["profiles"].rows or [row]
        active = row["activeProfile"].number or 0
        if 0 < active < len(profiles):
            profiles.insert(0, profiles.pop(active))
        if row["notes"].text.startswith("Power, "):
            continue  # an attack power's line, which is read among the powers
        for place, profile in enumerate(profiles):
            _read_profile(draft, row, profile, place)


def _read_profile(draft: Draft, row: Node, profile: Node, place: int) -> None:
    """Reads one of a weapon's profiles. Its skill is ignored, since that is often wrong."""

    def field(key: str) -> Node:
        return profile[key] or (Node(None) if place else row[key])

    name = row["name"].text + f" ({profile['name'].text or place + 1})" * bool(place)
    damage = re.sub(r"(?i)str ?[(\[][^)\]]*[)\]]", "Str", field("damage").text)
    thrown = field("thrown") or profile["thrown_weapon"]
    muscled = damage.lower().startswith("str")
    details = [
        f"Damage {damage}",
        re.sub(r"(?i)^melee$|^[-0]$", "", field("range").text),
        "thrown" * bool(thrown and (place or not muscled) and "/" in field("range").text),
        *figures_of(AP=field("ap"), RoF=field("rof"), Reach=field("reach"), Shots=field("shots")),
        *figures_of(Parry=profile["parry_modifier"]),
        "two-handed" * bool(profile["requires_2_hands"]),
        *weight_and_strength_of(row if not place else profile),
        field("notes").prose,
    ]
    text, count = ", ".join(filter(None, details)), row["quantity"].number or 0
    if not add_weapon(draft, name, text, count, natural=bool(row["innate"])):
        draft.keep(f"Gear: {name} ({text})")


def _read_gear(draft: Draft, sheet: Node) -> None:
    for row in _named(sheet["armor"]) + _named(sheet["shields"]):
        name, armor = row["name"].text, row["armor"].number
        shield = ", ".join(
            [*figures_of(Parry=row["parry"], Cover=row["cover"]), *weight_and_strength_of(row)]
        )
        if row["equipped"].value is False:
            draft.keep(f"Gear: {name} (not equipped)")
        elif armor and not row["isShield"]:
            covered = [place for place in LOCATIONS if row[f"covers{place.title()}"]]
            wear(draft, name, armor, covered)
        elif not add_shield(draft, name, shield):
            draft.keep(f"Gear: {name}")
    for key in ("gear", "cyberware", "vehicles", "alliedExtras"):
        for row in _named(sheet[key]):
            draft.keep(f"{'Ally' if key == 'alliedExtras' else 'Gear'}: {row['name'].text}")
