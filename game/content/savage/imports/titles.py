"""Finds a stat block's name, from its position and its appearance."""

import re
from typing import NamedTuple

from game.content.savage.imports.phrases import BULLET, brackets, flat, outside

_LONGEST = 80
_JOINERS = {"of", "the", "and", "de", "von", "van", "in", "a", "with", "on", "la", "le", "&"}
_OPENERS = (
    r"A|An|The|This|These|Those|She|He|It|They|Her|His|Its|Their|Most|Some|Many|Few|When|Once|In|No|Every"
)
_CAPITALS = rf"(?:(?:[^\sa-z]\S*|{'|'.join(sorted(_JOINERS))})\s+)"
_WILD = r"wild[-\s]?card"
_MARKS = (
    rf"(?i:\s*[(\[]\s*(?:{_WILD}|WC)\s*[)\]])",
    rf"^(?:(?i:{_WILD})\b\s*[-–—:]?|(?:WC?\s|W(?=[A-Z][a-z])|[★☆✪♠🃏]))\s*",
    rf"(?im:(?:\s*[-–—,]|^| )\s*{_WILD}(?::\s*yes)?\.?$)",
    r"(?m:\s*[★☆✪♠🃏]$| WC$)",
)
# With no line of its own, a name shows as a mark, or as two capitals at the start of a sentence.
_RUN_ON = re.compile(rf"(?<=[.)0-9—]\s)(?:W\s[^\sa-z]|(?!(?:{_OPENERS})\s)[A-Z][a-z][\w'’-]*\s[A-Z][a-z]*\b)")


class Title(NamedTuple):
    name: str
    wild_card: bool
    prose: str
    sure: bool = True


def read_title(head: str) -> Title:
    head = head.strip(f" \n{BULLET}")
    if given := re.match(r"Name: ?(.+)\n?", head):  # taken to the letter
        rest = read_title(f"Name\n\n{head[given.end() :]}")
        return Title(given[1].strip(), rest.wild_card, rest.prose)
    head = re.sub(r"^(?:[0-9]{1,3}\n+)+(?=.)", "", head)  # a page's number
    head, tame = re.subn(rf"(?im)\s*\(extra\)|^{_WILD}:\s*no\.?$", "\n", head)
    wild = False
    for place, mark in enumerate(_MARKS):
        head, count = re.subn(mark, "" if place else "\n\n", head.strip(), count=1)
        wild = wild or bool(count)
    name, sure = _name_in(head.strip())
    prose = flat(head.strip()[len(name) :])
    wild = wild or (not tame and bool(re.search(rf"(?i)\b(is a|are|always) {_WILD}s?\b", prose)))
    return Title(flat(name).rstrip(",:"), wild, prose, sure)


def _name_in(head: str) -> tuple[str, bool]:
    lines = [*head.split("\n"), "", ""]
    run_on = re.match(rf"({_CAPITALS}{{1,8}}?)(?:{_OPENERS})\s+[a-z]", head)
    if run_on and not run_on[1].endswith("\n") and "\n\n" not in run_on[1] and "." in head:
        return run_on[1].rstrip(), True
    first, second = lines[:2]
    lone = " " not in first + second and second.istitle() and not lines[2][:1].islower()
    if (lone or first.rpartition(" ")[2] in _JOINERS) and _is_title(second):
        return f"{first}\n{second}", True
    is_sentence = first.endswith(".") and len(first.split()) > 4
    if len(first) <= _LONGEST and not is_sentence and not (second[:1].islower() and "." in head):
        return first, True
    if _is_title(first) and " " not in first:
        return first, True
    capitals = re.match(rf"({_CAPITALS}{{1,6}})[A-Z]", head)  # the last capital begins the prose
    return (capitals[1].rstrip() if capitals else ""), False


def _is_title(line: str, strictly: bool = True) -> bool:
    line = re.sub(rf"(?i)^(name|{_WILD}):", "N", line)
    if not 0 < len(line) <= _LONGEST or line[-1] in ".,;" or line[0] == BULLET or ":" in line:
        return False
    if line[0].islower() or line[0] in "(+-–−" or line.isdigit() or re.search(r"\bd[0-9]|Str\b", line):
        return False
    return not strictly or all(word in _JOINERS or not word[0].islower() for word in line.split())


def start_of_title(text: str, section: str) -> int:
    """Where a block's last section ends, and the next block's name begins."""
    inside = brackets(text)
    ranked: list[tuple[int, int]] = []
    for line in re.finditer(r"(?<=\n).+", text):
        before, after = text[: line.start()], text[line.end() :].lstrip()
        ended = before.rstrip()
        if not ended or ended[-1] in f",;:{BULLET}" or any(a < line.start() < b for a, b in inside):
            continue
        if not _is_title(line[0], strictly=False) or after[:1].islower() or after.startswith(BULLET):
            continue
        closed = ended[-1] in ".!)—–" or ended[-1].isdigit()
        if line[0].startswith("Name:") or (before.endswith("\n\n") and BULLET not in after):
            ranked.append((0, line.start()))
        elif BULLET not in after and ":" not in after:
            if closed and _is_title(line[0]):
                ranked.append((1, line.start()))
            elif not after or _is_title(line[0]) or (closed and section != "abilities"):
                ranked.append((2, line.start()))
    if ranked:
        return min(ranked)[1]
    last = max(text.rfind(BULLET), text.rfind(":"), 0)
    if run_on := _RUN_ON.search(text, last):
        return run_on.start()
    stops = [stop.end() for stop in outside(r"[.!](?=\s)", text)]
    if section in ("toughness", "parry", "pace", "points") and (
        figure := re.match(r"\s*[0-9]+(\s?\([^)]*\))?[.;]?", text)
    ):
        return figure.end()
    if stops:
        return stops[-1] if section in ("abilities", "notes") else stops[0]
    return next((end for _, end in reversed(inside) if text[end:].strip()), len(text))
