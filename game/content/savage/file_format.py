"""What Savage Worlds adds to scenario and character files."""

from game.content.library.file_format import FileFormat, StartingValue
from game.content.savage.character_writing import self_contained_toml
from game.content.savage.characters import read_character
from game.rules.savage.character.sheet import Character
from game.rules.savage.character.stats import footprint, toughness, wounds_stood


def _rank(character: Character) -> str:
    return "Wild Card" if character.wild_card else "Extra"


def _summary(character: Character) -> str:
    carried = [each.name for each in character.weapons] + [each.name for each in character.powers]
    return " · ".join(filter(None, (_rank(character), ", ".join(carried))))


def _starts(character: Character) -> tuple[StartingValue, ...]:
    stood = wounds_stood(character)
    return (
        StartingValue(
            "wounds", "Wounds", stood, excess=f"would Incapacitate {character.name}, who stands {stood}"
        ),
        StartingValue("fatigue", "Fatigue", 2),
        StartingValue("bennies", "", 99),
        StartingValue("speed", "", 100_000),
    )


SAVAGE_FORMAT = FileFormat(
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
    write=self_contained_toml,
    keywords=lambda character: " ".join(edge.name for edge in character.edges),
    flags=("unaware",),
    can_be_ridden=lambda character: character.mount,
)
