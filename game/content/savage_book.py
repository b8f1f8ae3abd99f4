"""Savage Worlds in the files."""

from msgspec import Struct

from game.content import library
from game.content.bundled import ASSETS
from game.content.character_writing import as_toml, character_table, record_table
from game.content.characters import read_character
from game.content.entries import FORMAT
from game.content.rulebook import Rulebook, Start
from game.rules.savage.character import Character
from game.rules.savage.stats import footprint, toughness, wounds_stood

_SHELVES: dict[str, library.Shelf] = {
    "weapons": "weapons",
    "worn": "armor",
    "edges": "edges",
    "hindrances": "edges",
    "abilities": "edges",
}


def _rank(character: Character) -> str:
    return "Wild Card" if character.wild_card else "Extra"


def _summary(character: Character) -> str:
    carried = [each.name for each in character.weapons] + [each.name for each in character.powers]
    return " · ".join(filter(None, (_rank(character), ", ".join(carried))))


def _starts(character: Character) -> tuple[Start, ...]:
    stood = wounds_stood(character)
    return (
        Start("wounds", "Wounds", stood, excess=f"would Incapacitate {character.name}, who stands {stood}"),
        Start("fatigue", "Fatigue", 2),
        Start("bennies", "", 99),
        Start("speed", "", 100_000),
    )


def _self_contained(character: Character) -> str:
    """With gear and Edges spelled out where they come from the user's own library."""
    table = {"format": FORMAT, **character_table(character)}
    records: dict[str, Struct] = {each.name: each for each in character.weapons}
    records |= {each.name: each for each in character.worn} | {each.name: each for each in character.edges}
    records |= {character.shield.name: character.shield} if character.shield else {}

    def spelled(shelf: library.Shelf, item: object) -> object:
        entry = library.look_up(shelf, item) if isinstance(item, str) else None
        record = entry and not entry.file.is_relative_to(ASSETS) and records.get(entry.text("name"))
        return record_table(record) if record else item

    for key, shelf in _SHELVES.items():
        table |= {key: [spelled(shelf, item) for item in table[key]]} if key in table else {}
    if "shield" in table:
        table["shield"] = spelled("shields", table["shield"])
    return as_toml(table)


SAVAGE_BOOK = Rulebook(
    rules="savage",
    character=Character,
    read_character=read_character,
    footprint=footprint,
    is_hero=lambda character: character.wild_card,
    rank=_rank,
    summary=_summary,
    starts=_starts,
    conditions=("shaken", "prone", "distracted", "vulnerable", "stunned", "entangled", "bound", "hidden"),
    stock=(("knight", "ranger", "pikeman", "pikeman"), ("orc_chief", "orc", "orc", "goblin", "goblin")),
    facts=lambda character: {
        "wild_card": character.wild_card,
        "toughness": toughness(character),
        "weapons": [weapon.name for weapon in character.weapons],
    },
    write=_self_contained,
    keywords=lambda character: " ".join(edge.name for edge in character.edges),
    flags=("unaware",),
    can_be_ridden=lambda character: character.mount,
)
