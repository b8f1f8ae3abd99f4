"""What the library offers to a new character, and on what terms. Each file is read once."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple, TypeVar

from game.content.library import library
from game.content.reading.errors import BadFileError
from game.content.reading.text import fold
from game.content.reading.toml_table import TomlTable
from game.content.savage.abilities import read_edge
from game.content.savage.edge_names import split_name
from game.content.savage.gear import read_armor, read_cost, read_shield, read_weapon
from game.content.savage.powers import read_power
from game.content.savage.requirements import (
    read_funds,
    read_needs,
    read_powers_granted,
    read_rank,
    read_severities,
)
from game.core.dice.notation import Die
from game.rules.savage.character.requirements import Needs
from game.rules.savage.character.sheet import Armor, Edge, Power, Shield, Weapon

T = TypeVar("T")
Item = Weapon | Shield | Armor


class EdgeTerms(NamedTuple):
    """An Edge, a Hindrance or an ability, with what it requires and gives."""

    edge: Edge  # unfilled
    kind: str
    takes: str
    needs: Needs
    of_a_weapon: bool
    powers: int
    severities: list[str]
    funds: float
    wealth: Die | None
    entry: TomlTable


def _readable(category: library.Category, read: Callable[[TomlTable], T]) -> Iterable[T]:
    for entry in library.entries(category).values():
        with suppress(BadFileError):  # `check` reports a fault in the user's library
            yield read(entry.without_warnings())


def _terms(entry: TomlTable) -> EdgeTerms:
    edge = read_edge(entry)
    return EdgeTerms(
        edge,
        edge.kind,
        fold(entry.text("takes")),
        read_needs(entry),
        "weapon_skill" in entry.table("needs"),
        read_powers_granted(entry),
        read_severities(entry),
        *read_funds(entry),
        entry,
    )


class Catalogue:
    @cached_property
    def edges(self) -> dict[str, EdgeTerms]:
        return {
            terms.edge.name: terms for terms in sorted(_readable("edges", _terms), key=lambda t: t.edge.name)
        }

    @cached_property
    def powers(self) -> dict[Power, int]:
        """Each power, with the Rank that it needs."""
        return dict(_readable("powers", lambda entry: (read_power(entry), read_rank(entry))))

    @cached_property
    def prices(self) -> dict[Item, int | None]:
        """Each item's price, or None if it is not for sale."""
        prices: dict[Item, int | None] = {}
        prices.update(_readable("weapons", lambda entry: (read_weapon(entry), read_cost(entry))))
        prices.update(_readable("armor", lambda entry: (read_armor(entry), read_cost(entry))))
        prices.update(_readable("shields", lambda entry: (read_shield(entry), read_cost(entry))))
        return prices

    def terms(self, edge: Edge) -> EdgeTerms | None:
        return self.edges.get(edge.name) or self.edges.get(split_name(edge.name)[0])

    def rank_of(self, power: Power) -> int | None:
        """The Rank of the library's power that differs only in name, Trapping or Limitation, if any."""
        figures = ("effect", "forms", "points", "range", "range_times", "duration", "per_extra")
        alike = (p for p in self.powers if all(getattr(p, key) == getattr(power, key) for key in figures))
        return min((self.powers[each] for each in alike), default=None)
