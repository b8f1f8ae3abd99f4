"""Reads a weapon from its name and the words that follow it."""

import re

from game.content.savage.gear import read_weapon
from game.content.savage.imports.draft import Draft, Fields, fault_in, known_edge
from game.content.savage.imports.export import FLAGS
from game.content.savage.imports.phrases import SIGN, Scanner, plain
from game.content.savage.imports.reloading import usual_reload_rounds
from game.rules.savage.character.sheet import SKILLS

_DICE = r"[0-9]{0,3}d(?:4|6|8|10|12|20)"
_MORE = rf"(?: ?\+ ?{_DICE})*(?: ?{SIGN} ?[0-9]{{1,3}}(?![0-9d/]| (?:Parry|AP|Reach)\b(?! ?[-+–−:0-9])))?"
DAMAGE = rf"(?:Str(?:ength)?(?! d[0-9]| roll)|{_DICE}){_MORE}"
DAMAGE_TYPES = "fire|cold|ice|heat|acid|lightning|electricity|poison|holy|psychic|laser|silver|sonic"
_SIGNED = rf"({SIGN}? ?[0-9]{{1,2}})"
_BANDS = r"([0-9]{1,5} ?/ ?[0-9]{1,5} ?/ ?[0-9]{1,5})[\"″”]?"
_NUMBERS = {
    "ap": (r"(?:AP|armou?r piercing):? ?\+?([0-9]{1,3})", r"\+?([0-9]{1,3}) ?AP"),
    "rof": (r"(?:RoF|rate of fire):? ?([0-9]{1,2})",),
    "reach": (r"reach:? ?\+?([0-9]{1,2})[\"″”]?", r"\+([0-9]) reach"),
    "parry": (rf"parry:? ?{_SIGNED}", rf"{_SIGNED} (?:to )?parry"),
    "shots": (r"(?:shots|ammo):? ?([0-9]{1,4})", r"([0-9]{1,4}) (?:shots?|rounds?(?=,|$))"),
    "reload": (r"reload:? ?([0-9]{1,2})", r"([0-9]{1,2}) actions? to reload"),
    "reload_rounds": (r"loads ([0-9]{1,4}) at a time",),
    "fixed_damage": (r"([0-9]{1,2}) in a bout",),
    "uses": (r"uses:? ([0-9]{1,3})", r"([0-9]{1,3}) uses?"),
}
_TEMPLATES = {
    **{
        shape: rf"{shape[0]}BT|{shape} (?:blast|burst)(?: template)?|{shape} template"
        for shape in ("small", "medium", "large")
    },
    **{shape: rf"{shape}(?: template)?" for shape in ("cone", "stream")},
}
_FLAG_WORDS = {flag: flag for flag in FLAGS} | {
    "two_handed": r"(?:requires )?(?:two|2)[- ]hand(?:s|ed)|2H",
    "evadable": r"evadable|(?:may|can) be evaded|evade|evasion",
    "stun": r"(?:^|(?<=, ))stun(?=,|$)",
    "natural": "natural(?: weapons?)?",
}
_SHOT = r"bow|sling|gun|launcher|rifle|pistol|thrower"
_ONLY_THROWN = r"throw|javelin|shuriken|dart|bola|rock|stone|boulder"
_LOBBED = r"grenade|bomb|flask|dynamite|molotov|vial|throw"


def take_weight_and_strength(words: Scanner) -> Fields:
    least = words.take(r"min(?:imum|\.)? ?str(?:ength|\.)?:? ?(d(?:4|6|8|10|12))")
    pounds = words.take(r"([0-9]{1,5}(?:\.[0-9]{1,4})?) ?lbs?", r"weight:? ([0-9]{1,5}(?:\.[0-9]{1,4})?)")
    fields = {"min_strength": least, "weight": pounds and float(pounds)}
    return {key: value for key, value in fields.items() if value}


def take_parry(words: Scanner) -> int | None:
    return words.number(*_NUMBERS["parry"])


def only_figures(text: str) -> bool:
    words = Scanner(text)
    return bool(_take_figures(words)) and words.is_spent


def add_weapon(draft: Draft, name: str, details: str, count: int = 0, natural: bool = False) -> bool:
    """False if the words describe no weapon. `count` is 0 where the sheet gives none."""
    words = Scanner(details)
    abilities = _take_abilities(words, details)
    weapon = {"name": name, **abilities, **_take_figures(words)} | ({"natural": True} if natural else {})
    if "damage" not in weapon and "stun" not in weapon:
        return False
    if re.fullmatch(r"(?i)\(?unarmed( attack| strike)?\)?", name):
        if weapon.get("damage") == "Str":
            return True  # every figure has this
        weapon["natural"] = True
    fills = words.take("loads all at once", "(?:with )?(?:a )?speed ?loaders?")
    if not fills and (rounds := usual_reload_rounds(name, weapon.get("shots"))):
        weapon.setdefault("reload_rounds", rounds)
    off_hand, endless = words.take("off[- ]hand"), words.take("unlimited")
    skill = words.take(rf"(?:^|(?<=, ))({'|'.join(SKILLS)})(?=,|$)")
    if skill is None and ("range" in weapon or "template" in weapon):
        skill = words.take("(shooting|athletics)") or (words.take("thrown") and "athletics")
    if skill is None and "template" in weapon and re.search(r"(?i)\b(fire|fiery|flam)", name):
        weapon.setdefault("damage_type", "fire")
    forms = [weapon | {"skill": skill.lower()}] if skill else _forms(weapon)
    for form in forms:
        if form["skill"] == "athletics" and not (endless or "natural" in form or "uses" in form):
            if count or not name.endswith("s"):
                form["uses"] = count or 1
            else:
                draft.warn(f"{name}: no number is given, so they never run out")
        if fault := fault_in(read_weapon, form):
            draft.keep(f"{name} ({details})")
            draft.warn(f"{name} is not a usable weapon: {fault}")
            return True
    pair = count > 1 and "uses" not in forms[0] and not natural
    for form in [forms[0]] * pair + forms:
        draft.add("weapons", dict(form))
    if off_hand and len(draft.lists["weapons"]) > len(forms) and "natural" not in weapon:
        draft.given["off_hand"] = name
    if not words.is_spent or (pair and count > 2):
        draft.keep(f"{name}{f' ×{count}' * (count > 1)}: {details}")
    return True


def _take_abilities(words: Scanner, details: str) -> Fields:
    """Each `ability NAME` that the library has. Any other is left for the notes."""
    names = [name for name in re.findall(r"(?i)\bability ([^,;]+)", details) if known_edge(name)]
    found = [name for name in names if words.take(f"ability {re.escape(name)}")]
    return {"abilities": found} if found else {}


def _take_figures(words: Scanner) -> Fields:
    fields = take_weight_and_strength(words)
    if bands := words.take(rf"(?:range:? ?)?(?:melee/)?{_BANDS}"):
        fields["range"] = [int(band) for band in bands.split("/")]
    if die := words.take(rf"(?:1 ?{SIGN} ?3|3 ?{SIGN} ?1)(d[68])", r"3(d[68])/2d[68]/1?d[68]"):
        fields |= {"damage": f"3{die}", "shotgun": True}
    elif damage := words.take(rf"(?:damage|dmg):? ?({DAMAGE}|[0-9]{{1,3}})", DAMAGE):
        fields["damage"] = re.sub("str(ength)?", "Str", plain(damage).lower())
    for key, patterns in _NUMBERS.items():
        number = words.number(*patterns)
        if number is not None and number != (key in ("rof", "reload")) and (number or key == "reload"):
            fields[key] = number
    if "reload" in fields:
        fields.setdefault("shots", 1)
    if words.take("reach"):
        fields.setdefault("reach", 1)
    if shape := next((shape for shape, pattern in _TEMPLATES.items() if words.take(pattern)), None):
        fields["template"] = shape
    fields |= {flag: True for flag, pattern in _FLAG_WORDS.items() if words.take(pattern)}
    for key, value, pattern in (
        ("barrels", 2, "double[- ]barrel(?:l?ed)?"),
        ("loaded", False, "unloaded"),
        ("recoil", False, "no recoil"),
    ):
        fields |= {key: value} if words.take(pattern) else {}
    kinds = (
        rf"({DAMAGE_TYPES}) damage",
        rf"(?<=, )(?:({DAMAGE_TYPES}))(?=,|\.?$)",
        r"(?<=, )(\w+) damage(?=,)",
    )
    return fields | ({"damage_type": kind.lower()} if (kind := words.take(*kinds)) else {})


def _forms(weapon: Fields) -> list[Fields]:
    """The weapon with its skill. A spear with a Range gives two weapons: one held, and one thrown."""
    name, bands = weapon["name"].lower(), weapon.get("range")
    muscled = weapon.get("damage", "").startswith("Str")
    if not bands and "template" not in weapon:
        return [weapon | {"skill": "fighting"}]
    if weapon.get("natural"):
        return [weapon | {"skill": "shooting" if bands and not muscled else "athletics"}]
    if not bands or re.search(_SHOT, name) or not (muscled or re.search(_LOBBED, name)):
        return [weapon | {"skill": "shooting"}]
    if not muscled or "template" in weapon or re.search(_ONLY_THROWN, name):
        return [weapon | {"skill": "athletics"}]
    held = {key: value for key, value in weapon.items() if key not in ("range", "rof", "shots", "uses")}
    thrown = {
        key: value for key, value in weapon.items() if key not in ("reach", "parry", "two_handed", "weight")
    }
    return [
        held | {"skill": "fighting"},
        thrown | {"name": f"{weapon['name']} (thrown)", "skill": "athletics"},
    ]
