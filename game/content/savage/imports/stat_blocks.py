"""Reads pasted stat blocks."""

import re
from itertools import pairwise
from pathlib import Path

from game.content.library.temperaments import shipped_temperaments
from game.content.reading.bundled import miniatures
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold, keyword, shown
from game.content.savage.imports.abilities import RUNNING, add_ability, add_all_abilities
from game.content.savage.imports.blocks import Block, blocks_in, starts
from game.content.savage.imports.cleaning import cleaned
from game.content.savage.imports.draft import Draft, Fields, Imported, known_edge
from game.content.savage.imports.gear import add_all_gear
from game.content.savage.imports.phrases import (
    BULLET,
    DIE,
    SIGN,
    Scanner,
    flat,
    is_nothing,
    plain,
    split,
    trimmed,
)
from game.content.savage.imports.powers import add_all_powers
from game.content.savage.imports.titles import read_title
from game.core import limits
from game.rules.savage.character.sheet import ATTRIBUTES

_LONGEST_PASTE = 1_000_000
_LONGEST_BLOCK = 20_000
_LONGEST_LIST = 500
_FIGURES = ("pace", "parry", "toughness")
_EXAMPLE = "Attributes: Agility d6, Smarts d6, Spirit d6, Strength d6, Vigor d6"


def read_stat_blocks(text: str, file: Path) -> list[Imported]:
    if len(text) > _LONGEST_PASTE:
        raise BadFileError(file, "", f"longer than the limit of {_LONGEST_PASTE:,} characters of stat blocks")
    text = cleaned(text)
    found = starts(text)
    if not found:
        lacks = [
            word for word in ("Skills", "Pace", "Parry", "Toughness") if word.lower() not in text.lower()
        ]
        missing = _in_words(["Attributes", *lacks])
        raise BadFileError(file, "", f'not a stat block: it has no {missing}; one begins like "{_EXAMPLE}"')
    if len(found) > limits.FIGURES:
        raise BadFileError(file, "", f"past the limit of {limits.FIGURES} stat blocks")
    places = [0, *(start.start() for start in found), len(text)]
    if any(end - start > _LONGEST_BLOCK for start, end in pairwise(places)):
        raise BadFileError(
            file, "", f"a stat block is longer than the limit of {_LONGEST_BLOCK:,} characters"
        )
    return [_read(block, file, number) for number, block in enumerate(blocks_in(text, found), 1)]


def _in_words(words: list[str]) -> str:
    return " or ".join(filter(None, (", ".join(words[:-1]), words[-1])))


def _read(block: Block, file: Path, number: int) -> Imported:
    title = read_title(block.head)
    draft = Draft("stat block", title.name, title.wild_card)
    place = f"stat block {number}" + f" ({shown(title.name)})" * bool(title.name)
    if title.name and not title.sure:
        draft.warn(f"the name runs into the description, and was taken to be {shown(title.name)}")
    draft.keep(title.prose)
    if any(re.search(r"(?s)\bSkills:.*\bToughness:", text) for key, text in block.sections if key != "notes"):
        raise BadFileError(file, place, "the block after it has Skills, but no Attributes")
    for key, text in block.sections:
        if len(split(text)) > _LONGEST_LIST:
            raise BadFileError(file, place, f"a list is past the limit of {_LONGEST_LIST} entries")
        _read_section(draft, key, text)
    if missing := [name.title() for name in ATTRIBUTES if name not in draft.traits]:
        cause = f"its Attributes give no die (d4, d6, d8, d10 or d12) for {_in_words(missing)}"
        raise BadFileError(file, place, cause)
    absent = [key.title() for key in _FIGURES if key not in draft.given]
    if "skills" not in dict(block.sections):
        if len(absent) == len(_FIGURES):
            raise BadFileError(file, place, f"it has Attributes, but no {_in_words(['Skills', *absent])}")
        draft.warn("it has no Skills, so it has only the core ones, at d4")
    if absent:
        draft.warn(f"it gives no {_in_words(absent)}, so the rules' own figure is used")
    _arm_parry(draft, flat(dict(block.sections).get("parry", "")))
    return draft.finish(file, place)


def _read_section(draft: Draft, key: str, text: str) -> None:
    word = keyword(trimmed(text))
    match key:
        case _ if is_nothing(text):
            pass
        case "attributes" | "skills":
            _read_traits(draft, flat(text), key)
        case "pace" | "parry" | "toughness" | "points" | "size":
            _read_figure(draft, key, trimmed(text))
        case "running" if die := Scanner(f"running {trimmed(text)}").take(*RUNNING):
            draft.given["running"] = die.lower()
        case "edges" | "hindrances":
            _read_edges(draft, key, text)
        case "powers" if re.search(r"\b(knows?|casts?)\b", text):
            add_ability(draft, "Powers", flat(text))
        case "powers":
            add_all_powers(draft, text)
        case "gear" | "armor":
            add_all_gear(draft, _by_lines(text), is_armor=key == "armor")
        case "abilities":
            add_all_abilities(draft, text)
        case "miniature" if word in miniatures():
            draft.given[key] = word
        case "temperament" if word in shipped_temperaments():
            draft.given[key] = word
        case "notes":
            for note in text.split(BULLET):
                draft.keep(note)
        case _:
            draft.keep(trimmed(text) if key == "other" else f"{key.title()}: {trimmed(text)}")


def _by_lines(text: str) -> str:
    """A list may have one thing a line, and no commas."""
    return re.sub(r"\n\n|(?<=\))\n(?=[A-Z])", "; ", text)


def _read_traits(draft: Draft, text: str, key: str) -> None:
    end = 0
    for found in re.finditer(rf"(?i)(?<![0-9+])({DIE})(?: ?\(([^()]*)\))?", text):
        *strays, name = re.split(rf"[,;|{BULLET}](?![^()]*\))", text[end : found.start()])
        _keep_strays(draft, key, strays)
        name, end = re.sub(r"^(and|[0-9]{1,3}) ", "", trimmed(name)), found.end()
        draft.trait(name, found[1])
        if found[2]:
            animal = found[2].strip().upper() == "A"
            draft.keep("Animal intelligence" if animal else f"{name} {found[0]}")
    _keep_strays(draft, key, [text[end:]])
    if key == "skills" and "athletics" not in draft.traits and (old := re.search(f"Throwing ({DIE})", text)):
        draft.trait("athletics", old[1])
        draft.warn("Throwing, from an older edition, is used as Athletics")


def _keep_strays(draft: Draft, key: str, strays: list[str]) -> None:
    for stray in strays:
        if not is_nothing(stray):
            draft.keep(f"{key.title()}: {trimmed(stray)}")


def _read_figure(draft: Draft, key: str, text: str) -> None:
    found = re.match(rf"({SIGN}? ?[0-9]{{1,3}})(?![0-9])[\"″”]?", text)
    if not found:
        draft.keep(f"{key.title()}: {text}")
        return
    value, words = int(plain(found[1])), Scanner(text[found.end() :])
    if key == "size":
        draft.size = value
        words.take("normal|tiny|very small|small|large|huge|gargantuan")
    else:
        draft.given["power_points" if key == "points" else key] = value
    if key == "toughness":
        draft.armor = words.number(r"^[(\[] ?(?:armou?r )?\+?([0-9]{1,2})(?: armou?r)? ?[)\]]")
    if key == "pace":
        if die := words.take(*RUNNING, r"\(\+?(d(?:4|6|8|10|12))\)"):
            draft.given["running"] = die.lower()
        if flight := words.take(r"fl(?:y|ying|ight):? ([0-9]{1,2})", r"([0-9]{1,2}) fl(?:y|ying|ight)"):
            add_ability(draft, f"Flight ({flight})", "")
    if not words.is_spent:
        draft.keep(f"{'Power Points' if key == 'points' else key.title()}: {text}")


def _read_edges(draft: Draft, key: str, text: str) -> None:
    lines = [trimmed(line) for line in text.strip().split("\n")]
    one_a_line = "," not in text and not known_edge(trimmed(text)) and any(map(known_edge, lines))
    for name in split(";".join(lines) if one_a_line else _by_lines(text)):
        pair = split(name, " and ")
        for each in pair if not known_edge(name) and all(map(known_edge, pair)) else [name]:
            draft.edge(key, each)


def _arm_parry(draft: Draft, text: str) -> None:
    """In "5 (6 with staff)", the second is its Parry if it starts with the staff in hand."""
    armed = re.match(r"[0-9]+ ?\(([0-9]{1,2}) (?:with |w/ ?)(?:an? |the |his |her |its )?([^)]+)\)", text)
    first = draft.lists.get("weapons", [{}])[0]
    held: list[Fields] = [first, {} if first.get("two_handed") else draft.given.get("shield", {})]
    if armed and any(item.get("parry") and fold(armed[2]) in fold(item["name"]) for item in held):
        draft.given["parry"] = int(armed[1])
        draft.kept = [line for line in draft.kept if line != f"Parry: {armed[0]}"]
