"""A character being edited, under any rule set: undo, and tracking unsaved changes."""

from collections.abc import Callable, Hashable
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.content.reading.text import printable
from game.play.savage.builds import Fault

S = TypeVar("S")
T = TypeVar("T")


class CharacterDraft(Generic[S]):
    def __init__(self, state: S) -> None:
        self.state, self._saved, self._typing = state, state, ""
        self._earlier: list[S] = []
        self._known: dict[Hashable, Any] = {}

    @property
    def kit(self) -> Any:
        """The record that has the name, the miniature and the notes."""
        return self.state

    @property
    def character(self) -> Any:
        return self.state

    @property
    def faults(self) -> list[Fault]:
        raise NotImplementedError

    def set(self, key: str, value: object, typed: bool = False) -> None:
        raise NotImplementedError

    def written(self, character: Any) -> str:
        raise NotImplementedError

    def seen(self, view: Callable[..., T], *args: Hashable) -> T:
        """`view(self, *args)`, cached until the state changes."""
        if (view, args) not in self._known:
            self._known[view, args] = view(self, *args)
        found: T = self._known[view, args]
        return found

    @property
    def unsaved(self) -> bool:
        return self.state != self._saved

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def put(self, state: S, typing: str = "") -> None:
        """Sets the state. Consecutive edits with the same `typing` are undone as one."""
        if state != self.state:
            if not typing or typing != self._typing:
                self._earlier.append(self.state)
            self.state, self._typing, self._known = state, typing, {}

    def undo(self) -> None:
        if self._earlier:
            self.state, self._typing, self._known = self._earlier.pop(), "", {}

    def save(self, keep: Callable[[str, str], object]) -> None:
        """Saves the character by calling `keep` with the file's text and the character's name."""
        character = self.character
        name = printable(character.name).strip()
        keep(
            self.written(replace(character, name=name, notes=tuple(filter(str.strip, character.notes)))), name
        )
        self._saved = self.state
