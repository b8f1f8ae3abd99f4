"""What a rule set adds to the files: its characters, and the state that a figure may start in."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, TypeVar

from game.content.reading.toml_table import TomlTable

C = TypeVar("C")


class Sheet(Protocol):
    """What the characters of every rule set have."""

    @property
    def name(self) -> str: ...

    @property
    def miniature(self) -> str: ...

    @property
    def notes(self) -> tuple[str, ...]: ...


class StartingValue(NamedTuple):
    """A number that a [[figure]] may give, such as Wounds. The rule set gets it in `Recruit.state`."""

    key: str
    label: str  # on the GM's table; with none it is only for files
    most: int
    least: int = 0
    usual: int = 0
    excess: str = ""  # follows a number above `most`, in the error


@dataclass(frozen=True, eq=False)
class FileFormat(Generic[C]):
    rules: str  # the id of its rule set
    character: type[C]
    read_character: Callable[[TomlTable, str], C]  # given what to call one with no name
    footprint: Callable[[C], int]
    is_hero: Callable[[C], bool]
    rank: Callable[[C], str]
    summary: Callable[[C], str]  # a line in a list
    starts: Callable[[C], Sequence[StartingValue]]
    conditions: tuple[str, ...]  # that a figure may start with
    stock: tuple[Sequence[str], Sequence[str]]  # two forces by library id, for a map with no figures
    facts: Callable[[C], dict[str, object]]  # what `check` reports besides the name
    write: Callable[[C], str]  # as a file that needs nothing from any library
    keywords: Callable[[C], str] = lambda character: ""  # what else a search finds it by
    flags: tuple[str, ...] = ()  # conditions that are written as keys of their own
    can_be_ridden: Callable[[C], bool] | None = None  # None where there are no mounts
