"""Changes TOML text to hold other values, and keeps its layout and every comment."""

import tomllib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, InlineTable, Item

from game.content.editing.matching import match_items, respelled
from game.content.editing.toml_sections import Section, split_sections
from game.content.editing.toml_values import inline
from game.content.reading.text import keyword
from game.content.reading.toml_cleanup import comments, tidied

_WIDTH = 100


def rewritten(text: str, table: Mapping[str, Any], headed: Sequence[str] = ()) -> str:
    """Valid TOML, changed to hold the new values. New keys in `headed` get headings at the end, in order."""
    newline = "\r\n" if "\r\n" in text else "\n"
    text = tidied(text.replace("\r\n", "\n").replace("\r", "\n"))
    top, *sections, end = split_sections(text.removesuffix("\n") + "\n" if text else "")
    at_top = respelled(tomllib.loads(top.body))
    keys = dict.fromkeys([*(each.key for each in sections), *headed])
    apart = [key for key in keys if key not in at_top and _takes_heading(table.get(key))]
    top.body = _edited(top.body, {key: value for key, value in table.items() if keyword(key) not in apart})
    for key in keys:
        if key in apart:
            sections = _with_key(sections, key, table[key])
        elif key not in at_top:
            sections = [_only_comments(each) if each.key == key else each for each in sections]
    return "".join(each.above + each.body for each in (top, *sections, end)).replace("\n", newline)


def _takes_heading(value: Any) -> bool:
    items = value if isinstance(value, list) else [value]
    return bool(value) and all(isinstance(item, dict) for item in items)


def _only_comments(section: Section) -> Section:
    text = "".join(f"{comment[0]}\n" for comment in comments(section.body))
    return Section("", section.above if text or section.above.strip() else "", text)


def _with_key(sections: list[Section], key: str, value: Any) -> list[Section]:
    """The sections, with those of one key made to hold its new value."""
    old = [each for each in sections if each.key == key]
    values = [next(iter(tomllib.loads(each.body).values())) for each in old]
    if isinstance(value, list):
        new = [[item] for item in value]
        matches = match_items([each[0] if isinstance(each, list) else each for each in values], value)
    else:
        new, matches = [value], {0: 0} if old else {}
    kept = set(matches.values())
    filled = {each: [] if place in kept else [_only_comments(each)] for place, each in enumerate(old)}
    slots = (old[place] for place in sorted(kept))
    added: list[Section] = []
    slot = filled[old[min(kept, default=0)]] if old else added
    for number, item in enumerate(new):
        if (place := matches.get(number)) is None:
            slot.append(Section(key, "\n", tomlkit.dumps({key: item})))
            continue
        if respelled(values[place]) != respelled(item):
            old[place].body = _edited(old[place].body, {key: item})
        slot = filled[next(slots)]
        slot.append(old[place])
    return [*(each for section in sections for each in filled.get(section, [section])), *added]


def _edited(text: str, table: Mapping[str, Any]) -> str:
    """The text with new values. The comment of a removed key or item is kept, on a line of its own."""
    document = tomlkit.parse(text)
    _update_table(document, table)
    new = tomlkit.dumps(document)
    before, after = (Counter(comment[0].rstrip() for comment in comments(each)) for each in (text, new))
    return new + "".join(f"{comment}\n" for comment in (before - after).elements())


def _update_table(old: Any, new: Mapping[str, Any]) -> None:
    spellings = {keyword(key): key for key in old}
    for key, value in new.items():
        if (written := spellings.pop(keyword(key), None)) is None:
            old[key] = _item(value)
        else:
            _update(old, written, value)
    for written in spellings.values():
        del old[written]


def _update(parent: Any, key: str | int, new: Any) -> None:
    old = parent[key]
    if respelled(old.unwrap() if hasattr(old, "unwrap") else old) == respelled(new):
        return
    one_line = isinstance(old, InlineTable | Array) and "\n" not in old.as_string()
    fits = _takes_heading(new) or not isinstance(old, AoT)
    if isinstance(old, dict) and isinstance(new, dict) and not one_line:
        _update_table(old, new)
    elif isinstance(old, list) and isinstance(new, list) and not one_line and fits:
        _update_list(old, new)
    else:
        parent[key] = _item(new, wrap=isinstance(key, str) and not isinstance(parent, InlineTable))


def _update_list(old: Any, new: list[Any]) -> None:
    matches, last = {}, -1
    for number, place in sorted(match_items(old.unwrap(), new).items()):
        if place > last:  # one that has changed places is written afresh
            matches[number] = last = place
    for place in sorted(set(range(len(old))) - set(matches.values()), reverse=True):
        del old[place]
    for number, item in enumerate(new):
        if number in matches:
            _update(old, number, item)
        else:
            old.insert(number, item if isinstance(old, AoT) else _item(item, wrap=False))


def _item(value: Any, wrap: bool = True) -> Item:
    text = inline(value)
    if wrap and isinstance(value, list) and len(text) > _WIDTH:
        text = "".join(("[\n", *(f"  {inline(each)},\n" for each in value), "]"))
    return tomlkit.value(text)
