"""What Saga d20 adds to scenario and character files."""

from game.content.library.file_format import FileFormat, StartingValue
from game.content.saga.characters import RULES, read_character
from game.content.saga.writing import character_toml
from game.rules.saga.character import stats
from game.rules.saga.character.sheet import SagaCharacter
from game.rules.saga.harm.track import PERSISTENT


def rank_of(character: SagaCharacter) -> str:
    return f"{character.character_class.title()} {character.level}"


def _summary(character: SagaCharacter) -> str:
    return " · ".join(filter(None, (rank_of(character), ", ".join(each.name for each in character.weapons))))


def _starts(character: SagaCharacter) -> tuple[StartingValue, ...]:
    full = stats.hit_points(character)
    return (
        StartingValue(
            "damage", "Damage", full - 1, excess=f"would drop {character.name}, who has {full} hit points"
        ),
        StartingValue("track", "Steps down", 4, excess=f"steps would leave {character.name} unconscious"),
    )


def _facts(character: SagaCharacter) -> dict[str, object]:
    return {
        "class": character.character_class,
        "level": character.level,
        "hit_points": stats.hit_points(character),
        **{name: stats.defense(character, name) for name in stats.DEFENSES},
        "threshold": stats.threshold(character),
        "weapons": [weapon.name for weapon in character.weapons],
    }


SAGA_FORMAT = FileFormat(
    rules=RULES,
    character=SagaCharacter,
    read_character=read_character,
    footprint=stats.footprint,
    is_hero=lambda character: character.is_hero,
    rank=rank_of,
    summary=_summary,
    starts=_starts,
    conditions=("prone", "unaware", *PERSISTENT),
    stock=(("trooper", "guardian", "noble"), ("scoundrel", "scout", "sentry_robot", "sentry_robot")),
    facts=_facts,
    write=lambda character: character_toml(character, alone=True),
    keywords=lambda character: " ".join((character.kind, *character.talents)),
)
