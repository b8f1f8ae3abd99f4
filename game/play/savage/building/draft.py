"""A Savage Worlds character being edited: a build within the budgets, or free numbers, with undo."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from game.content.reading.toml_table import TomlTable
from game.content.savage.ancestries import shipped_ancestries
from game.content.savage.builds import build_table, read_build, without_inborn
from game.content.savage.catalogue import Catalogue
from game.content.savage.character_writing import character_toml
from game.content.savage.characters import read_character
from game.content.savage.edge_names import edge_named, with_severity
from game.play.character_draft import CharacterDraft
from game.play.savage import builds
from game.play.savage.builds import Fault, counted
from game.play.savage.training import Choice
from game.rules.savage.character.creation import TRAITS, Budget, Build, kit_of, rung_of
from game.rules.savage.character.sheet import Character

T = TypeVar("T")
State = Build | Character
_SHORT = {
    "hindrance points": ("Hindrance point", ""),
    "attributes": ("attribute point", " Two Hindrance points buy one."),
    "skills": ("skill point", " A Hindrance point buys one."),
}
_NONE_LEFT = {
    "edges": "No Edge is left to take. Two Hindrance points buy one.",
    "powers": "No power is left to take. An Arcane Background or New Powers gives some.",
}


class Owned(NamedTuple):
    """Something that the character has, as a row of a list."""

    label: str
    detail: str
    fault: str = ""
    remove: Callable[[], None] | None = None
    note: str = ""


class SavageDraft(CharacterDraft[State]):
    def __init__(self, entry: TomlTable | None = None) -> None:
        """Opens a character, with free numbers if they differ from its build. Raises BadFileError."""
        self.catalogue = Catalogue()
        self.differences: list[str] = []
        self._last_build = Build(
            Character("", {}, True, miniature="adventurer"), shipped_ancestries()["human"]
        )
        self.state = self._last_build
        if entry is not None:
            self.state = read_character(entry.without_warnings(), entry.place.replace("_", " ").capitalize())
            if "build" in entry:
                self._last_build = read_build(entry, self.state)
                made = builds.finished(self._last_build, self.catalogue)
                self.differences = builds.differences(self.state, made)
                self.state = self._freed(self.state) if self.differences else self._last_build
        super().__init__(self.state)

    @property
    def build(self) -> Build | None:
        return self.state if isinstance(self.state, Build) else None

    @property
    def kit(self) -> Character:
        return self.state.kit if isinstance(self.state, Build) else self.state

    @property
    def character(self) -> Character:
        return self.seen(_character)

    @property
    def faults(self) -> list[Fault]:
        return self.seen(_faults)

    @property
    def budgets(self) -> dict[str, Budget]:
        return self.seen(_budgets)

    def having(self, **fields: Any) -> State:
        return replace(self.state, **fields)

    def equipped(self, **fields: Any) -> State:
        kit = replace(self.kit, **fields)
        return self.having(kit=kit) if self.build else kit

    def set(self, key: str, value: object, typed: bool = False) -> None:
        """Sets the build's field of that name, or else the character's."""
        change = self.having if hasattr(self.state, key) else self.equipped
        self.put(change(**{key: value}), key * typed)

    def fault_about(self, about: str) -> str:
        return next((f.text.removeprefix(f"{about}: ") for f in self.faults if f.about == about), "")

    def offer(self, label: str, detail: str, state: State, note: str = "", lack: str = "") -> Choice:
        """The choice of a new state, refused if it would break a rule or make a fault worse."""
        unpaid = False
        if isinstance(state, Build) and not lack:
            now = {(fault.page, fault.about): fault.by for fault in self.faults}
            worse = [f for f in builds.faults(state, self.catalogue) if f.by > now.get((f.page, f.about), 0)]
            worse.sort(key=lambda fault: fault.about in self.budgets)
            if worse:
                lack, unpaid = (
                    _lack(worse[0]).removeprefix(f"{label}: "),
                    worse[0].about in (*_NONE_LEFT, "funds"),
                )
        return Choice(label, detail, lack, partial(self.put, state), note, unpaid)

    def set_free(self, free: bool) -> None:
        if free and self.build:
            self._last_build = self.build
            self.put(self._freed(self.character))
        elif not free and not self.build:
            self.put(self._within_budgets(self.kit))

    def _freed(self, character: Character) -> Character:
        """The character without its build: the concept becomes a note, and free-Edge abilities go."""
        spent = [each.edge for each in self._last_build.ancestry.abilities if each.free_edges]
        character = replace(character, edges=tuple(edge for edge in character.edges if edge not in spent))
        return replace(character, notes=(*filter(None, [self._last_build.concept]), *character.notes))

    def _within_budgets(self, character: Character) -> Build:
        """The character's earlier build or, if it never had one, the nearest build to it."""
        last = self._last_build
        character = replace(character, notes=tuple(note for note in character.notes if note != last.concept))
        build = replace(last, kit=without_inborn(kit_of(character), last.ancestry))
        if last.steps or last.edges or last.hindrances or last.advances:
            return build
        steps = {t: rung_of(character.traits.get(t)) - build.ancestry.start(t) for t in TRAITS}
        flaws = [with_severity(e.name) for e in character.edges if e.kind == "hindrance"]
        return replace(
            build,
            steps={trait: count for trait, count in steps.items() if count > 0},
            edges=tuple(edge for edge in character.edges if edge.kind == "edge"),
            hindrances=tuple(map(edge_named, flaws)),
            powers=character.powers,
        )

    def written(self, character: Character) -> str:
        return character_toml(character, build_table(self.build) if self.build else None)


def state_type(table: object) -> type[State]:
    """Whether an encoded state is a `Build` or a `Character`."""
    return Build if isinstance(table, dict) and "kit" in table else Character


def without(items: tuple[T, ...], place: int) -> tuple[T, ...]:
    return items[:place] + items[place + 1 :]


def _character(draft: SavageDraft) -> Character:
    return builds.finished(draft.build, draft.catalogue) if draft.build else draft.kit


def _faults(draft: SavageDraft) -> list[Fault]:
    return list(dict.fromkeys(builds.faults(draft.build, draft.catalogue))) if draft.build else []


def _budgets(draft: SavageDraft) -> dict[str, Budget]:
    return builds.budgets(draft.build, draft.catalogue) if draft.build else {}


def _lack(fault: Fault) -> str:
    if fault.about in _SHORT:
        noun, remedy = _SHORT[fault.about]
        return f"Needs {counted(int(fault.by), f'more {noun}')}.{remedy}"
    if fault.about == "funds":
        return f"Needs {counted(int(fault.by), '$')} more."
    return _NONE_LEFT.get(fault.about, fault.text)
