"""Sorts a list of gear into weapons, a shield, armour and the rest."""

import re

from game.content.library import library
from game.content.reading.text import keyword
from game.content.savage.gear import read_armor, read_shield
from game.content.savage.imports.draft import Draft, fault_in
from game.content.savage.imports.phrases import SIGN, Scanner, brackets, capital, split, trimmed
from game.content.savage.imports.weapons import (
    DAMAGE,
    add_weapon,
    only_figures,
    take_parry,
    take_weight_and_strength,
)

_COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "a pair of": 2, "pair of": 2, "three": 3, "four": 4}
_LOCATIONS = {"torso": "torso|chest", "arms": "arms", "legs": "legs", "head": "head"}
_HELMET = r"(?i)\b(helm|helmet|cap|coif)\b"
_PROTECTION = r"(?i)armou?r|mail|plate|leather|hide|vest|jacket|coat|cuirass|corselet|robe|suit|kevlar|helm"
_TRINKET = r"(?i)\b(ring|amulet|kit|tools?|potion|charm|scope|lockpicks?)\b"
_KIND = r"(?i)(hand|long|short|great|battle|war|heavy|light|small|medium|large|throwing) \("
_LOOSE_FIGURES = (
    rf"(?i)(?::|\s[-–—]|\s?\[|\s\((?![^()]*\)))\s?(?=\S)|\s(?=(?:range|damage)\b|{DAMAGE}\b|\+[0-9])"
)


def add_all_gear(draft: Draft, text: str, is_armor: bool = False) -> None:
    items: list[str] = []
    for piece in split(re.sub(r"(?<=[a-z])\sand\s(?=[0-9]+\s[a-z])", ", ", text)):
        if items and not items[-1].endswith(")") and (only_figures(piece) or re.match(_KIND, piece)):
            items[-1] += f", {piece}"  # one thing: "Sword: Str+d8, AP 1", or "Axe, Hand (Str+d6)"
        else:
            items.append(piece)
    for item in items:
        _add_item(draft, item, is_armor)


def _add_item(draft: Draft, item: str, is_armor: bool) -> None:
    if is_armor and re.fullmatch(r"\+?[0-9]{1,2}", item):
        draft.suit = max(draft.suit, int(item))
        return
    name, details, rest = _parts(item)
    name, count = _counted(name)
    if not count and (many := re.search(r"(?:^|, )[x×] ?([0-9]{1,3})$", details)):
        count, details = int(many[1]), details[: many.start()]
    name = capital(name)
    if keyword(name) == "other_load" and (pounds := take_weight_and_strength(Scanner(details)).get("weight")):
        draft.given["load"] = pounds
    elif not name or not (
        add_weapon(draft, name, details, count)
        or add_shield(draft, name, details)
        or _add_armor(draft, name, details, is_armor)
        or _add_listed(draft, name, details, count)
    ):
        draft.keep(f"Gear: {item}")
    elif rest:
        draft.keep(f"{name}: {rest}")


def _parts(item: str) -> tuple[str, str, str]:
    """The name, its figures and what follows them. "Pistol (9mm) (2d6)" has a bracket in its name."""
    spans = brackets(item)
    figured = rf"(?i)\b({DAMAGE}|stun|parry|armou?r|range|damage)\b|\(\+[0-9]"
    first = next((span for span in spans if re.search(figured, item[span[0] : span[1]])), None)
    loose = re.search(_LOOSE_FIGURES, item)
    if loose and not first and not any(start < loose.start() < end for start, end in spans):
        return item[: loose.start()], item[loose.end() :].rstrip("]"), ""
    if not spans:
        return item, "", ""
    start = (first or spans[-1])[0]
    details = ", ".join(item[left + 1 : right - 1] for left, right in spans if left >= start)
    between = [
        item[a[1] : b[0]] for a, b in zip(spans, [*spans[1:], (len(item), 0)], strict=True) if a[0] >= start
    ]
    return item[:start].strip(), details, trimmed(" ".join(between))


def _counted(name: str) -> tuple[str, int]:
    words = "|".join(sorted(_COUNTS, key=len, reverse=True))
    if found := re.match(rf"(?i)({words}) |([0-9]{{1,3}}) ?[x×] |([0-9]{{1,3}}) (?=.*s$)", name):
        return name[found.end() :], _COUNTS[found[1].lower()] if found[1] else int(found[2] or found[3])
    if found := re.search(r" (?:[x×] ?([0-9]{1,3})|\([x×]?([0-9]{1,2})\))$", name):
        return name[: found.start()], int(found[1] or found[2])
    return name, 0


def add_shield(draft: Draft, name: str, details: str) -> bool:
    words, named = Scanner(details), re.search(r"(?i)shield|buckler", name)
    carrying, parry = take_weight_and_strength(words), take_parry(words)
    cover = words.number(rf"cover:? ?{SIGN}? ?([0-9])", rf"{SIGN}? ?([0-9]) cover")
    if parry is None and named:
        parry = words.number(r"^\+([0-9])(?=,|$)")
    shield = {"name": name, "parry": parry or 0, "cover": -(cover or 0), "weight": carrying.get("weight", 0)}
    if (parry is None and cover is None) or "shield" in draft.given or fault_in(read_shield, shield):
        return False
    if not named and (not words.is_spent or re.search(_TRINKET, name)):
        return False
    draft.given["shield"] = {key: value for key, value in shield.items() if value}
    if not words.is_spent:
        draft.keep(f"{name}: {details}")
    return True


def _add_armor(draft: Draft, name: str, details: str, is_armor: bool) -> bool:
    words = Scanner(details)
    carrying = take_weight_and_strength(words)
    value = words.number(r"armou?r:? ?\+?([0-9]{1,2})", r"\+?([0-9]{1,2}) armou?r")
    covers = [place for place, pattern in _LOCATIONS.items() if words.take(pattern)]
    words.take("covers")
    likely = is_armor or re.search(_PROTECTION, name) or re.search(_HELMET, name)
    if value is None and (likely or not re.search(_TRINKET, name)):
        value = words.number(
            r"^\+([0-9]{1,2})(?:/\+[0-9]{1,2})?(?= ?[,;]| ?$)", *[r"^([0-9]{1,2})$"] * is_armor
        )
        if value and not likely and value != draft.armor:
            return False  # a bonus to something else, for all that the sheet says
    if value is None:
        return False
    piece = {"name": name, "armor": value, "covers": covers or ["head"], **carrying}
    if covers or re.search(_HELMET, name):
        if fault_in(read_armor, piece):
            return False
        draft.add("worn", piece)
    else:
        draft.suit = max(draft.suit, value)
        draft.remark(f"Wears {name} ({details})")
    if not words.is_spent:
        draft.keep(f"{name}: {details}")
    return True


def _add_listed(draft: Draft, name: str, details: str, count: int) -> bool:
    """Adds an item that gives no figures, if the library knows its name."""
    categories: tuple[library.Category, ...] = ("weapons", "shields")
    wanted = {keyword(name).replace("_", "").removesuffix(ending) for ending in ("", "s")}
    for category in categories:
        for key, entry in library.entries(category).items():
            if details or not wanted & {keyword(word).replace("_", "") for word in (key, entry.text("name"))}:
                continue
            fields = {each: entry.raw(each) for each in entry}
            if category == "weapons":
                draft.add("weapons", fields | ({"uses": count} if count and "uses" in fields else {}))
            elif draft.given.setdefault("shield", fields) is not fields:
                return False
            draft.warn(f"{name} has no figures, so it has those of the library's {entry.text('name')}")
            return True
    return False
