"""Reads Special Abilities, where a creature keeps its attacks, Size, armour and flight."""

import re
from itertools import pairwise

from game.content.savage.imports.draft import Draft, known_edge
from game.content.savage.imports.phrases import (
    BULLET,
    SIGN,
    Scanner,
    bracketed,
    flat,
    is_nothing,
    outside,
    split,
    trimmed,
)
from game.content.savage.imports.powers import POINTS, add_all_powers, add_power, known_power
from game.content.savage.imports.weapons import DAMAGE, DAMAGE_TYPES, add_weapon

_SIDES = "(d(?:4|6|8|10|12))"
RUNNING = (
    rf"run(?:ning)?(?: die)?(?: is| of| with|:)? (?:a )?{_SIDES}",
    rf"{_SIDES} (?:as (?:its|their|a) )?run(?:ning)?(?: die)?",
    rf"{_SIDES}s?(?: instead of a d6)? (?:when|for|while) running",
    rf"runs with an? {_SIDES}",
)
_FIGURE = rf"(?:(?:Natural |Heavy )?Armou?r|Size|Footprint):? ?\(?{SIGN}? ?[0-9]{{1,2}}\b\)?"
_LABEL = (
    r"(?!Damage|Range|AP\b|Notes?\b)[A-Z][\w'’/-]*"
    rf"(?:\s(?:[A-Z(0-9+–−-][^\s:.]*|of|and|or|the)){{0,4}}:|{_FIGURE}"
)
_LIMBS = (
    r"(?i)\b(bite|claw|horn|tail|talon|tusk|sting|slam|"
    r"kick|hoof|hoove|fang|beak|tentacle|pincer|gore|fist|jaw)"
)


def add_all_abilities(draft: Draft, text: str) -> None:
    for item in _items(text):
        pieces = split(item)
        listed = (
            ":" not in item and len(pieces) > 1 and all(len(bracketed(one)[0].split()) < 4 for one in pieces)
        )
        for piece in pieces if listed and "." not in item.rstrip(".") else [item]:
            add_ability(draft, *_labelled(piece))


def _items(text: str) -> list[str]:
    """With no bullets, an ability begins at a label that follows a full stop or a line's end."""
    if BULLET in text:
        return [flat(item) for item in text.split(BULLET) if not is_nothing(item)]
    cuts = {found.start() for found in outside(rf"(?:(?<=[.!;]\s)|(?<=[^,:]\n))(?={_LABEL})", text)}
    for found in outside(rf"(?<=[.!]\s)(?={_LABEL})({_LABEL})", text):  # a label may itself be wrapped
        cuts -= set(range(found.start() + 1, found.end())) if ":" in found[0] else set()
    for line in re.finditer(r"(?m)(?<![,:]\n)^[A-Z].*$", text):
        cuts |= {line.start()} if known_edge(trimmed(line[0])) else set()
    ends = sorted({0, len(text), *cuts})
    items = (flat(text[start:end]) for start, end in pairwise(ends))
    return [item for item in items if not is_nothing(item)]


def _labelled(item: str) -> tuple[str, str]:
    if figure := re.match(rf"(?i){_FIGURE}(?: \([^)]*\))?", item):
        return figure[0], item[figure.end() :].lstrip(" :.-–—")
    if cut := next(outside(r": ?|\. | [-–—] |(?<=\w)—", item), None):
        return item[: cut.start()].strip(), item[cut.end() :]
    if (attack := re.search(r" (?=Str ?\+)", item)) and "(" not in item[: attack.start()]:
        return item[: attack.start()], item[attack.end() :]
    return trimmed(item), ""


def add_ability(draft: Draft, label: str, text: str) -> None:
    whole = f"{label}: {text}" if text else label
    running = Scanner(whole).take(*RUNNING)
    if running:
        draft.given.setdefault("running", running.lower())
    if _add_figure(draft, label, text) or _add_flight(draft, label, text) or _add_types(draft, label, text):
        if text:
            draft.remark(whole)
    elif re.fullmatch(r"(?i)spells|powers|miracles|magic|spellcaster|innate powers", label):
        _add_spells(draft, whole, text)
    elif known_edge(label) and not re.match(r"(?i)natural weapon|size|armou?r|weakness", label):
        draft.edge("abilities", label)
        if text:
            draft.remark(whole)
    elif not _add_attack(draft, label, text):
        (draft.remark if running and re.match(r"(?i)run|speed|fast|fleet", label) else draft.keep)(whole)


def _add_figure(draft: Draft, label: str, text: str) -> bool:
    words, number = Scanner(f"{label}: {text}"), rf"({SIGN}? ?[0-9]{{1,2}})"
    opening = r"(?:^|(?<=: )|(?<=\())"
    if (size := words.number(rf"{opening}size:? ?\(?{number}")) is not None:
        draft.size = size
    elif hide := words.number(
        rf"{opening}(?:natural |heavy )?armou?r:? ?\(?\+?([0-9]{{1,2}})",
        rf"{opening}\+([0-9]{{1,2}}) (?:natural )?armou?r",
    ):
        draft.hide = max(draft.hide, hide)
    elif cells := words.number(r"^footprint:? ([1-9]|1[0-2])"):
        draft.given["footprint"] = cells
    elif label.lower() == "mount":
        draft.given["mount"] = True
    else:
        return False
    return True


def _add_flight(draft: Draft, label: str, text: str) -> bool:
    if not re.match(r"(?i)(flight|flying|fly|flyer|flier|wings|winged)\b(?! [a-oq-z])", label):
        return False
    pace = Scanner(f"{label} {text}").number(
        r"pace(?: of| is|:)? ([0-9]{1,2})", r"^\w+ \(?([0-9]{1,2})", r"([0-9]{1,2})(?:[\"″”]| pace)"
    )
    if pace is None:
        if label.lower().startswith("wing"):
            return False
        pace = draft.given.get("pace", 6)
        draft.warn(f"{label} gives no Pace, so it flies at {pace}")
    draft.edge("abilities", f"Flight ({pace})")
    return True


def _add_types(draft: Draft, label: str, text: str) -> bool:
    """A Weakness or an Immunity, to each type of damage that it names."""
    found = re.fullmatch(r"(?i)(environmental )?(weakness|immun(?:ity|ities|e))(?: to)? ?(.*)", label)
    if not found:
        return False
    kind = "Weakness" if found[2].lower() == "weakness" else "Immunity"
    types = split(found[3].strip("()"), r",|/| and | or | & ")
    if kind == "Weakness" and text and not found[1] and "4" not in text:
        return False  # a weak spot or a dread, which is not +4 damage
    if not types and not re.search(r"(?i)\b(except|but|only|half|non)\b", text):
        types = re.findall(rf"(?i)\b({DAMAGE_TYPES})\b", text)
    for each in types:
        draft.edge("abilities", f"{kind} ({each.lower()})")
    return bool(types)


def _add_spells(draft: Draft, whole: str, text: str) -> None:
    if points := Scanner(text).number(*POINTS):
        draft.given.setdefault("power_points", points)
    pieces = split(text)
    if pieces and known_power(bracketed(pieces[0])[0]):
        add_all_powers(draft, text)
        return
    listed = re.search(
        r"(?i)(?:\bknows?|\bcasts?|:)(?: the)?(?: following)?(?: powers| spells)?:? ([^.]+)", text
    )
    for name in split(listed[1], ",|;| and ") if listed else []:
        if known_power(bracketed(name)[0]):
            add_power(draft, *bracketed(name))
    draft.keep(whole)


def _add_attack(draft: Draft, label: str, text: str) -> bool:
    """Adds an ability only if it is plainly an attack: "Poison: 2d6 damage an hour" is not."""
    name, inside = bracketed(label)
    if not re.search(rf"(?i)\b{DAMAGE}\b", inside):
        name, inside = label, ""
    details = ", ".join(part for part in (inside, text) if part)
    unshaped = not re.search(r"(?i)cone|stream|template|[SML]BT|[0-9]/[0-9]|Str ?\+", details)
    if unshaped and re.search(r"(?i)\bbreath\b", name) and re.search(r"[0-9]d[0-9]+ (\w+ )?damage", details):
        draft.warn(f"{name} names no template, so it is a Cone that can be Evaded")
        details += ", Cone, evadable"
    aimed = re.search(r"(?i)\b(cone|stream)\b|[0-9]/[0-9]+/[0-9]", details)
    opens = re.match(
        rf"(?i)(?:Str(?:ength)? ?(?:[+,.]|$|damage)|damage:? |stun,|stun$|{DAMAGE}(?:[,.]|$))", details
    )
    limb = re.search(_LIMBS, name) and re.search(rf"(?i)\bStr ?\+|^{DAMAGE}", details)
    if not name or not (aimed or opens or limb):
        return False
    return add_weapon(draft, name, details, natural=True)
