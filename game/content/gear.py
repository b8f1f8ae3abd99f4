"""Reads weapons, shields and Edges."""

import re
from typing import get_args

from game.content.entries import Entry
from game.content.text import fold, printable
from game.core.dice import Damage, parse_damage, parse_die
from game.core.templates import RADIUS, Shape
from game.rules.savage.character import SKILLS, Edge, Effect, Shield, Weapon
from game.rules.savage.edges import HOOKS

_FARTHEST = 100_000
_LATER_KEYS = ("rof", "shots", "loaded", "min_strength")


def read_weapon(entry: Entry) -> Weapon:
    entry.allow((*Weapon.__struct_fields__, *_LATER_KEYS))
    entry.need("name", "skill", *["damage"] * (not entry.flag("stun")))
    if not entry.text("name"):
        raise entry.error("name", "may not be empty")
    _check_later_keys(entry)
    shapes: tuple[Shape, ...] = get_args(Shape)
    weapon = Weapon(
        name=entry.text("name"),
        skill=entry.choice("skill", SKILLS, "fighting"),
        damage=entry.parsed("damage", parse_damage) if "damage" in entry else Damage(),
        range=_read_range(entry),
        ap=entry.whole("ap", 0),
        reach=entry.whole("reach", 0, most=12),
        parry=entry.whole("parry", 0, -9, 9),
        template=entry.choice("template", shapes, None),
        evadable=entry.flag("evadable"),
        two_handed=entry.flag("two_handed"),
        natural=entry.flag("natural"),
        improvised=entry.flag("improvised"),
        stun=entry.flag("stun"),
        uses=entry.whole("uses", None, 1, 999),
    )
    if weapon.template in RADIUS and weapon.range is None:
        raise entry.error("", 'a Blast needs a "range", such as [5, 10, 20]')
    if weapon.is_melee and weapon.skill == "shooting":
        raise entry.error("", 'a weapon that is shot needs a "range", such as [12, 24, 48], or a "template"')
    return weapon


def _check_later_keys(entry: Entry) -> None:
    entry.whole("rof", 1, 1, 6)
    entry.whole("shots", 1, 1, 9999)
    entry.flag("loaded")
    if "min_strength" in entry:
        entry.parsed("min_strength", parse_die)
    entry.unplayed(_LATER_KEYS)


def _read_range(entry: Entry) -> tuple[int, int, int] | None:
    bands = entry.raw("range")
    if bands is None:
        return None
    if isinstance(bands, str) and re.fullmatch(r"\s*[0-9]{1,6}\s*(/\s*[0-9]{1,6}\s*){2}", bands):
        bands = [int(band) for band in bands.split("/")]
    if isinstance(bands, list) and len(bands) == 3 and all(type(band) is int for band in bands):
        short, medium, long = bands
        if 0 < short <= medium <= long <= _FARTHEST:
            return short, medium, long
    raise entry.wrong("range", f"three rising whole numbers up to {_FARTHEST:,}, such as [12, 24, 48]")


def read_shield(entry: Entry) -> Shield:
    entry.allow(Shield.__struct_fields__)
    return Shield(entry.text("name", "Shield"), entry.whole("parry", 0), abs(entry.whole("cover", 0, -8, 8)))


def read_edge(entry: Entry) -> Edge:
    entry.allow(Edge.__struct_fields__)
    entry.need("name")
    return Edge(entry.text("name"), entry.text("summary"), tuple(map(_read_effect, entry.tables("effects"))))


def _read_effect(entry: Entry) -> Effect:
    entry.allow(Effect.__struct_fields__)
    entry.need("on")
    tags = entry.items("when")
    when = tuple(fold(printable(tag)) for tag in tags if isinstance(tag, str))
    if len(when) < len(tags):
        raise entry.wrong("when", 'a list of words, such as ["ranged"]')
    return Effect(entry.choice("on", HOOKS, ""), entry.whole("value", 1, -99), when, entry.text("group"))
