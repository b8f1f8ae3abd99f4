"""A struct's annotations say how its table is read and written."""

from pathlib import Path
from typing import Annotated, Literal

import pytest
from msgspec import Meta, Struct, field, json

from game.content.reading.errors import BadFileError
from game.content.reading.structs import read_struct, write_struct
from game.content.reading.toml_table import TomlTable, parse_toml
from game.core.dice.notation import Damage, Die
from game.core.schema import NOT_IN_FILES, SHORT_FORM, Name, Word, between, one_of


class Aim(Struct, frozen=True):
    who: Annotated[Literal["self", "foe"], SHORT_FORM] = "self"
    within: int | Literal["smarts"] | None = None


class Hurt(Struct, frozen=True, tag_field="do", tag="hurt"):
    dice: Damage


class Check(Struct, frozen=True, tag_field="do", tag="check"):
    trait: Annotated[str, one_of(("vigor", "common knowledge"))]
    raise_: "tuple[Hurt | Check, ...]" = field(default=(), name="raise")


class Trap(Struct, frozen=True):
    name: Name
    armor: Annotated[int, Meta(ge=-2, le=9)] = 0
    weight: Annotated[float, between(0, 500)] = 0.0
    armed: bool = False
    tags: Annotated[tuple[Word, ...], Meta(max_length=2)] = ()
    aim: Aim = Aim()
    effects: tuple[Hurt | Check, ...] = ()
    dice: dict[Literal["notice", "common knowledge"], Die] = field(default_factory=dict)
    sprung: Annotated[bool, NOT_IN_FILES] = False

    def __post_init__(self) -> None:
        if self.armed and not self.effects:
            raise ValueError("an armed trap needs effects")


def read(text: str) -> Trap:
    return read_struct(parse_toml(Path("trap.toml"), text), Trap)


PIT = """
Name = " Pit "
ARMOUR = 2.0
tags = ["Deep  Hole"]
aim = "Foe"
dice = { Common-Knowledge = "D8" }
effects = [{ do = "Check", trait = "Vigour", raise = [{ do = "hurt", dice = "2d6 + 1" }] }]
"""


def test_any_case_spelling_or_separator_is_read() -> None:
    effects = (Check("vigor", (Hurt(Damage((6, 6), 1)),)),)
    dice: dict[Literal["notice", "common knowledge"], Die] = {"common knowledge": Die(8)}
    assert read(PIT) == Trap("Pit", 2, tags=("deep hole",), aim=Aim("foe"), effects=effects, dice=dice)


def test_what_is_written_leaves_out_defaults_and_reads_back() -> None:
    table = write_struct(read(PIT))
    assert [*table] == ["name", "armor", "tags", "aim", "effects", "dice"]
    assert read_struct(TomlTable(Path(), "", table), Trap) == read(PIT)


def test_a_limit_for_files_does_not_bind_a_save() -> None:
    assert json.decode('{"name": "", "weight": 501}', type=Trap).weight == 501


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("armr = 1", 'unknown key "armr"; did you mean "armor"?'),
        ("sprung = true", 'unknown key "sprung"'),
        ("armor = 10", "armor: expected a whole number from -2 to 9, not 10"),
        ("weight = 501", "weight: expected a number from 0 to 500, not 501"),
        ("armed = true", "an armed trap needs effects"),
        ('tags = ["a", "b", "c"]', "tags: past the limit of 2"),
        ('aim = "fo"', 'aim: unknown value "fo"; did you mean "foe"?'),
        ("aim = { within = true }", "aim, within: expected a number or text in quotes, not true"),
        ('effects = [{ do = "hrut" }]', 'effects 1, do: unknown value "hrut"; did you mean "hurt"?'),
        ('effects = [{ dice = "d6" }]', 'effects 1: "do" is missing'),
        ('effects = [{ do = "hurt", dice = "d7" }]', 'effects 1, dice: "d7" is not damage'),
        ('dice = { notise = "d6" }', 'dice: unknown key "notise"; did you mean "notice"?'),
    ],
)
def test_a_fault_names_the_file_the_place_and_the_cause(line: str, message: str) -> None:
    with pytest.raises(BadFileError) as caught:
        read(f'name = "Pit"\n{line}')
    assert str(caught.value).startswith(f"trap.toml: {message}")
