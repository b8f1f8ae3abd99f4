"""Reads powers by name, with a Trapping or other figures in a bracket."""

import re

from game.content.library import library
from game.content.reading.text import keyword
from game.content.savage.imports.draft import Draft, Fields, fault_in
from game.content.savage.imports.phrases import Scanner, bracketed, capital, split, trimmed
from game.content.savage.powers import read_power

POINTS = (r"([0-9]{1,3}) ?(?:power points|PP)", r"(?:power points|PP):? ?([0-9]{1,3})")
_HALVES = {"boost_trait": "boost", "lower_trait": "boost", "darkness": "light", "boost/lower": "boost"}


def known_power(name: str) -> str | None:
    key = keyword(re.sub(r" ?/ ?", "/", name)).strip("*")
    entry = library.look_up("powers", _HALVES.get(key, key))
    return next((key for key, each in library.entries("powers").items() if each is entry), None)


def add_all_powers(draft: Draft, text: str) -> None:
    pool = re.search(
        r"(?i)(?:^\s*|[.;,]\s*|\s(?=\())\(?([0-9]{1,3})\s?(?:power\spoints|PP)\)?(?:[.;:\s]*$|[;:,])", text
    )
    if pool and len(re.findall(r"(?i)[0-9]\s?(?:power\spoints|PP)", text)) == 1:
        draft.given.setdefault("power_points", int(pool[1]))
        text = f"{text[: pool.start()]},{text[pool.end() :]}"
    for item in split(text):
        joined = split(item, " and ")
        for each in joined if any(known_power(bracketed(one)[0]) for one in joined) else [item]:
            add_power(draft, *bracketed(each))


def add_power(draft: Draft, name: str, details: str = "") -> None:
    details = trimmed(re.sub(r"\b[A-Z]\w* p\.? ?[0-9]{1,3}\b", "", details))  # a book and its page
    first, _, others = details.partition(",")
    renamed = known_power(first) if first[:1].isupper() or not known_power(name) else None
    key, words = renamed or known_power(name), Scanner(others if renamed else details)
    duration = words.take(r"duration:? ([0-9]{1,3}|fight|instant)")
    times = re.search(r"(?i)range:? \w+ ?[x×] ?([0-9]{1,2})", words.left)
    fields: Fields = {
        "power": key,
        "name": capital(name) if renamed else None,
        "trapping": words.take(r"trappings?:? ([^,;]+)"),
        "limitation": words.take(
            r"limitation:? ([^,;]+)",
            r"(?:^|(?<=, ))(self|touch)(?: only)?(?=,|$)",
            r"(?:^|(?<=, ))([^,;]+ only)(?=,|$)",
        ),
        "points": words.number(r"cost:? ([0-9]{1,2})", *POINTS),
        "range": words.take(
            r"range:? (self|touch|cone|smarts|spirit|agility|strength|vigor)(?: ?[x×] ?[0-9]+)?"
        ),
        "range_times": times and int(times[1]),
        "duration": int(duration) if duration and duration.isdigit() else duration,
        "per_extra": words.number(r"recipients \+([0-9]{1,2})"),
    }
    if not fields["trapping"] and re.fullmatch(r"[^\W\d]+( [^\W\d]+)?", trimmed(words.left)):
        fields["trapping"], words.left = trimmed(words.left), ""
    fields = {field: value for field, value in fields.items() if value is not None}
    usable = key and not fault_in(read_power, fields)
    if key:
        draft.add("powers", fields if usable and len(fields) > 1 else key)
    if not usable or not words.is_spent:
        draft.keep(f"Power: {capital(name)}" + f" ({details})" * bool(details))
