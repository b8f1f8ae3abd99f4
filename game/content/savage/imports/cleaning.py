"""Undoes what a PDF, a web page or a chat does to text on its way to the clipboard."""

import re
import unicodedata
from functools import cache

from game.content.library import library
from game.content.savage.imports.phrases import BULLET
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS

_WORDS = (
    "attributes skills pace parry toughness hindrances edges powers points gear equipment weapons armor "
    "armour special abilities vigour damage range reach shots reload template running minor major size "
    "wild card cover handed hands"
)
_BREAKS = r"\r\n?|[\x0b\x0c\x85\u2028\u2029]"
_UNSEEN = r"\x1b\[[0-9;]*m|\u00ad\n?|[\u200b\u2060\ufeff]"
# A symbol font's bullet arrives as a control character, or one for private use.
_BULLETS = r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ue000-\uf8ff\ud800-\udfff\ufffd•●○◦▪▫■□◆◇►▶➢➤‣⁃∙]"
_TYPED_BULLETS = r"(?m)^[-–—*+·„] (?=[^\W\d])|(?:^|(?<=[ .:]))@ ?(?=[^\W\d]|$)|(?<=[.:] )[*·„] (?=[A-Z])"
_PAGE_NUMBER = r"(?m)(?<=[^\W\d]{4}\.)\n[0-9]{1,3}$|(?<=\)\.)\n[0-9]{1,3}$"  # alone, after a sentence's end
_MARKDOWN = r"(?i)(\*\*|__)(attributes|skills):?\1|^#+ attributes"


def cleaned(text: str) -> str:
    text = re.sub(_UNSEEN, "", re.sub(_BREAKS, "\n", text))
    text = re.sub(r"[ﬀ-ﬆ：；]", lambda found: unicodedata.normalize("NFKC", found[0]), text)
    text = re.sub(_BULLETS, f" {BULLET} ", text)
    text = "\n".join(" ".join(line.split()) for line in text.split("\n"))
    text = re.sub(r"(?m)^```\w*$|^> ?|^[-=_*]{3,}$", "", text).strip()
    text = re.sub(_PAGE_NUMBER, "", text)
    if re.search(_MARKDOWN, text, re.MULTILINE):
        text = re.sub(r"(?m)\*\*|__|^#+ ", "", text)
        text = re.sub(r"(?<!\w)([*_])(\w[^*_\n]{0,200})\1(?!\w)", r"\2", text)
    if not re.search(r"[^\n]\n[^\n]", text):  # double spaced, so a blank line means nothing
        text = text.replace("\n\n", "\n")
    text = re.sub(r"(?<![^\W\d])([^\W\d]++)([-‐‑]?)\n(?=([^\W\d]+))", _mended, text)
    text = re.sub(r"(?<=\bd)\n(?=[0-9])|(?<=d1)\n(?=[02]\b)|(?<=/)\n|\n(?=[/:,;)])|(?<=\()\n", "", text)
    return re.sub(_TYPED_BULLETS, f"{BULLET} ", text)


def _mended(found: re.Match[str]) -> str:
    """Rejoins a word that was broken over two lines, with or without a hyphen."""
    start, hyphen, end = found.groups()
    known = _vocabulary()
    if (start + end).lower() in known and (end.islower() or start.isupper()):
        return start if hyphen or not {start.lower(), end.lower()} <= known else found[0]
    return f"{start}-" if hyphen else found[0]


@cache
def _vocabulary() -> frozenset[str]:
    categories: tuple[library.Category, ...] = ("edges", "powers", "weapons", "armor", "shields")
    names = [entry.text("name") for category in categories for entry in library.shipped(category).values()]
    return frozenset(re.findall(r"[a-z]{3,}", " ".join([_WORDS, *ATTRIBUTES, *SKILLS, *names]).lower()))
