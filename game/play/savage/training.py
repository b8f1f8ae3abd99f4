"""Spending Advances one at a time: what may be chosen, what each choice lacks, and undo."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from game.content.library import library
from game.content.reading.errors import BadFileError
from game.content.reading.toml_table import TomlTable
from game.content.savage.edge_names import find_edge, split_name
from game.content.savage.powers import read_power
from game.content.savage.requirements import (
    SEVERITIES,
    read_needs,
    read_powers_granted,
    read_rank,
    read_severities,
)
from game.rules.savage.abilities.odds import describe_edge
from game.rules.savage.character import requirements
from game.rules.savage.character.advances import RANKS, Advance, Career, describe, rank_at, step_up
from game.rules.savage.character.sheet import ATTRIBUTES, SKILLS, Power
from game.rules.savage.character.stats import sheet_parry, toughness
from game.rules.savage.powers.limitations import form_of
from game.rules.savage.powers.power_points import full_points
from game.rules.savage.powers.powers import headline

KINDS = ("Edge", "Skills", "Attribute", "Hindrance")
TRAPPINGS = ("fire", "ice", "lightning", "acid", "holy", "shadow")


class Choice(NamedTuple):
    label: str
    detail: str
    lack: str  # why the choice cannot be taken
    take: Callable[[], None]
    note: str = ""  # the price, or the requirements
    unpaid: bool = False  # refused only because nothing is left to spend


def available_first(choice: Choice) -> int:
    return 1 if choice.unpaid else 2 * bool(choice.lack)


class Training:
    def __init__(
        self,
        career: Career,
        earned: int,
        *,
        settled: int = 0,
        at_creation: bool = False,
        gm_allows: bool = False,
    ) -> None:
        """`earned` counts Advances, taken or not. The first `settled` taken cannot be undone.

        `gm_allows` permits spending two Advances to remove a Major Hindrance.
        """
        self.career, self.earned, self._settled = career, earned, settled
        self._at_creation, self._gm_allows = at_creation, gm_allows
        self.begun: Advance | None = None  # an Advance that still needs its second skill or some powers
        self._powers_wanted = 0

    @property
    def left(self) -> int:
        return self.earned - (self.career.count - self.career.before)

    @property
    def rank(self) -> str:
        return RANKS[rank_at(self.career.count)]

    @property
    def figures(self) -> list[tuple[str, str]]:
        character = self.career.character
        figures: list[tuple[str, object]] = [(name.title(), character.traits[name]) for name in ATTRIBUTES]
        figures += [("Parry", sheet_parry(character)), ("Toughness", toughness(character))]
        figures += [("Power Points", full_points(character))] * bool(character.powers)
        return [(label, str(value)) for label, value in figures]

    @property
    def history(self) -> list[str]:
        career = self.career
        return [
            f"{count}. {describe(advance, replace(career, taken=career.taken[:n]).character)}"
            for n, (count, advance) in enumerate(career.numbered())
        ]

    @property
    def question(self) -> str:
        """Asks for whatever the unfinished Advance still needs."""
        if self.begun is None:
            return ""
        if self.begun.edge is None:
            return f"{describe(self.begun, self.career.character)}, and which other skill?"
        wanted = self._powers_wanted - len(self.begun.powers)
        return f"{describe(self.begun, self.career.character)}. Choose {wanted} more."

    @property
    def undo_lack(self) -> str:
        if len(self.career.taken) > self._settled:
            return ""
        return "An Advance is settled once it has seen a fight." if self._settled else "None has been taken."

    def undo(self) -> None:
        if self.undo_lack:
            raise ValueError(self.undo_lack)
        self.career, self.begun = self.career.undone(), None

    def cancel(self) -> None:
        self.begun = None

    def choices(self, kind: str) -> list[Choice]:
        """The choices of that kind, available ones first; or the ways to finish an unfinished Advance."""
        lists = dict(zip(KINDS, (self._edges, self._skills, self._attributes, self._hindrances), strict=True))
        listing = lists[kind] if self.begun is None else self._powers if self.begun.edge else self._skills
        return sorted(listing(), key=available_first)

    def _choice(self, label: str, detail: str, lack: str, advance: Advance, more: int = 0) -> Choice:
        """The choice of an Advance. `more` is how many picks must follow this one."""
        if unpaid := not lack and self.left < advance.cost:
            lack = "Needs two saved Advances." if advance.cost > 1 else "No Advance is left to spend."
        return Choice(label, detail, lack, partial(self._take, advance, more, lack), unpaid=unpaid)

    def _take(self, advance: Advance, more: int, lack: str) -> None:
        if lack:
            raise ValueError(lack)
        self.begun, self._powers_wanted = advance if more else None, len(advance.powers) + more
        if not more:
            self.career = self.career.plus(advance)

    def _attributes(self) -> Iterator[Choice]:
        character = self.career.character
        for name in ATTRIBUTES:
            lack = requirements.attribute_lack(self.career, name)
            label = f"{name.title()} {step_up(character, name)}"
            yield self._choice(label, f"From {character.traits[name]}. Once a Rank.", lack, Advance((name,)))

    def _skills(self) -> Iterator[Choice]:
        character, first = self.career.character, self.begun.traits if self.begun else ()
        for skill in sorted(SKILLS.keys() - first, key=lambda skill: (skill not in character.traits, skill)):
            below = requirements.is_below_attribute(character, skill)
            half = below and not first and step_up(character, skill).bonus <= 0
            lack = "" if half else requirements.skills_lack(self.career, (*first, skill))
            now = f"From {character.traits[skill]}" if skill in character.traits else "New"
            detail = f"{now}. {'Half an Advance: choose two.' if below else 'A whole Advance.'}"
            label = f"{skill.title()} {step_up(character, skill)}"
            yield self._choice(label, detail, lack, Advance((*first, skill)), int(half))

    def _edges(self) -> Iterator[Choice]:
        for entry in sorted(library.entries("edges").values(), key=lambda entry: str(entry.raw("name"))):
            with suppress(BadFileError, ValueError):  # `check` reports a fault in the user's library
                yield from self._forms_of(entry) if "needs" in entry else ()

    def _forms_of(self, entry: TomlTable) -> Iterator[Choice]:
        forms = {entry.text("name"): "fighting"}
        if "weapon_skill" in entry.table("needs"):
            weapons = self.career.character.weapons
            forms = {f"{entry.text('name')} ({weapon.name})": weapon.skill for weapon in weapons}
        for name, skill in forms.items():
            if edge := find_edge(name):
                lack = requirements.edge_lack(self.career, edge, read_needs(entry, skill))
                yield self._choice(
                    edge.name, describe_edge(edge), lack, Advance(edge=edge), read_powers_granted(entry)
                )

    def _powers(self) -> Iterator[Choice]:
        begun = self.begun
        assert begun
        owned = self.career.character.powers
        known, more = (*owned, *begun.powers), self._powers_wanted - len(begun.powers) - 1
        offers: list[tuple[Power, str, str]] = []
        for entry in library.entries("powers").values():
            with suppress(BadFileError):
                power = read_power(entry)
                lack = "This power is already known." * any(own.effect == power.effect for own in known)
                lack = lack or requirements.rank_lack(self.career, read_rank(entry))
                offers.append((power, f"{headline(power)} · {power.points} PP", lack))
        for power in {own.effect: own for own in reversed(owned) if form_of(own).deals_damage}.values():
            for trapping in TRAPPINGS:
                if not any((own.effect, own.trapping) == (power.effect, trapping) for own in known):
                    dressed = replace(power, name=f"{power.effect.title()} ({trapping})", trapping=trapping)
                    offers.append((dressed, f"A new Trapping for {power.name}.", ""))
        for power, detail, lack in offers:
            yield self._choice(power.name, detail, lack, replace(begun, powers=(*begun.powers, power)), more)

    def _hindrances(self) -> Iterator[Choice]:
        barred = "A new character may not buy off its Hindrances." * self._at_creation
        for edge in self.career.character.edges:
            name, detail = split_name(edge.name)
            entry = library.look_up("edges", name)
            comes_in = list(SEVERITIES)
            with suppress(BadFileError):
                comes_in = read_severities(entry) if entry else comes_in
            severity = (
                detail.title() if detail.title() in SEVERITIES or not entry else next(iter(comes_in), "")
            )
            gone = Advance(hindrance=edge.name)
            if severity == "Minor":
                yield self._choice(f"Remove {edge.name}", describe_edge(edge), barred, gone)
            elif severity == "Major":
                minor = replace(edge, name=f"{name} (Minor)")
                lack = barred or f"{name} has no Minor form." * ("Minor" not in comes_in)
                yield self._choice(
                    f"Make {name} Minor", describe_edge(edge), lack, replace(gone, lessened=minor)
                )
                lack = barred or "Needs the GM's permission." * (not self._gm_allows)
                yield self._choice(f"Remove {edge.name}", "Two Advances.", lack, replace(gone, cost=2))
