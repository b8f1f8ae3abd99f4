"""Cuts a paste into stat blocks, and each block into its sections."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from game.content.savage.imports.phrases import BULLET, outside
from game.content.savage.imports.titles import start_of_title
from game.rules.savage.character.sheet import SKILLS

_HEADINGS = {
    "attributes": "attributes",
    "skills": "skills",
    "pace": "pace",
    "parry": "parry",
    "toughness": "toughness",
    "size": "size",
    "running": r"running\sdie",
    "hindrances": "hindrances?",
    "edges": "edges?",
    "points": r"power\spoints|pp",
    "powers": "powers|spells",
    "gear": r"gear|equipment|(?:(?:melee|ranged)\s)?weapons?|attacks|shields?",
    "armor": "armou?r",
    "abilities": r"(?:(?:special|racial|ancestral|monstrous)\s)?abilities|special\sability",
    "miniature": "miniature",
    "temperament": "temperament",
    "notes": "notes",
    "other": r"charisma|cha|bennies|languages?|treasure|(?:current\s)?wealth|advances|rank|strain|sanity"
    r"|arcane\sbackground",
}
HEADING = "|".join(f"(?P<{key}>{words})" for key, words in _HEADINGS.items())
_ATTRIBUTE = r"(?:agility|smarts|spirit|strength|vigou?r|agi|sma|spi|str|vig)\b"
_START = (
    rf"(?i)\battributes\s?(?::|(?=[\s{BULLET}]*{_ATTRIBUTE}:?\s?d[0-9]))"
    r"|\b(?=agility:?\s?d[0-9][^a-z]{1,12}smarts:?\s?d[0-9][^a-z]{1,12}(?:a\)[^a-z]{1,4})?spirit)"
)
_UNPUNCTUATED = {  # what must follow a heading that has no colon
    **dict.fromkeys(("pace", "parry", "toughness", "points"), r"\s[0-9]"),
    "skills": rf"(?i)\s({'|'.join(SKILLS)})\b",
}
_ALONE = ("skills", "hindrances", "edges", "gear", "powers", "abilities")


class Block(NamedTuple):
    line: int
    head: str  # the name and any prose
    sections: list[tuple[str, str]]


def starts(text: str) -> list[re.Match[str]]:
    """Where each block's Attributes begin."""
    found: list[re.Match[str]] = []
    for start in re.finditer(_START, text):
        if start[0] or not found or start.start() - found[-1].end() > 4:
            found.append(start)
    return found


def blocks_in(text: str, found: list[re.Match[str]]) -> Iterator[Block]:
    head = text[: found[0].start()]
    for start, following in zip(found, [*found[1:], None], strict=True):
        sections = _sections(text[start.end() : following.start() if following else None])
        key, last = sections[-1]
        cut = start_of_title(last, key) if following else len(last)
        yield Block(text.count("\n", 0, start.start()) + 1, head, [*sections[:-1], (key, last[:cut])])
        head = last[cut:]


def _sections(text: str) -> list[tuple[str, str]]:
    sections: list[tuple[str, str]] = []
    key, start = "attributes", 0
    for found in outside(rf"(?i)(?<![^\W\d])(?:{HEADING})\b ?(:?)", text):
        new = str(next(name for name in _HEADINGS if found[name]))
        if _is_heading(found, new, key, {key, *(seen for seen, _ in sections)}):
            sections.append((key, text[start : found.start()]))
            key, start = new, found.start() if new == "other" else found.end()
    return [*sections, (key, text[start:])]


def _is_heading(found: re.Match[str], key: str, within: str, seen: set[str]) -> bool:
    text, word = found.string, found[key]
    before, after = text[max(0, found.start() - 4) : found.start()], text[found.end(key) :][:40]
    if key == "edges" and word.lower() == "edge" and "edges" in seen:  # in a list of Advances
        return False
    if within == "notes" and key == "notes":
        return False
    if word.lower().startswith("arcane") and (within == "edges" or not found[0].endswith(":")):
        return False
    if not found[0].endswith(":"):
        if word == "Advances" and before.endswith("\n") and after.startswith("\n"):
            return True
        if key in seen or within in ("abilities", "notes") or word.islower():
            return False
        if key == "abilities" and re.fullmatch(r"Special\sAbilities|SPECIAL\sABILITIES", word):
            return True
        if key in _ALONE and before.endswith("\n") and after.startswith("\n"):
            return word.lower() in (key, "equipment") and key != "powers"
        return within not in ("gear", "armor") and bool(re.match(_UNPUNCTUATED.get(key, "(?!)"), after))
    if within in ("abilities", "notes"):  # where "Armor: Thick hide." is an ability
        fresh = key not in seen and key not in ("size", "running", "armor", "other")
        return fresh and not before.rstrip().endswith(BULLET) and before.rstrip(" ")[-1:] in "\n.;)"
    if within in ("gear", "armor") and key in ("gear", "armor"):  # "Leather armor: +2" is no heading
        return not word.islower() and not re.match(r" ?:\s?\+?[0-9]{1,2}\s?(Parry|[,;.\n]|$)", after)
    return key not in seen or key in ("gear", "armor", "other", "edges", "powers", "abilities")
