"""What the builder's pages share: lists of things to add or remove, steppers, and validated fields."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.content.reading.text import fold
from game.core.dice.notation import Die, signed
from game.play.character_draft import CharacterDraft
from game.play.savage.building.draft import Owned, SavageDraft
from game.play.savage.training import Choice
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, heading
from game.ui.panels.advances import draw_choice, draw_two_lines
from game.ui.screen import Host

B = TypeVar("B", bound=CharacterDraft[Any])
ROW = 46
SPLIT = (380, None)  # the widths of a page's two columns
CHOSEN = "#54431f"
_DICE = {4: "#cdbfa6", 6: "#e9d79a", 8: "#9ed48c", 10: "#8fc1f2", 12: "#cfa6f2"}


class Tab(Generic[B]):
    """One page of an editor."""

    title = ""

    def __init__(self, host: Host, draft: B) -> None:
        self.host, self.draft = host, draft
        self.trouble = ""  # what is wrong with the text being typed
        self._troubled = ""  # the id of that field

    def status(self) -> tuple[str, bool]:
        """The text under the page's tab, and whether there is something left to spend."""
        return "", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        raise NotImplementedError

    def checked(
        self,
        canvas: Canvas,
        rect: FRect,
        label: str,
        text: str,
        change: Callable[[str], object],
        hint: str = "",
        *,
        id: str,
    ) -> None:
        """A field whose `change` raises ValueError for what it cannot use. `hint` shows while it is empty."""

        def attempt(typed: str) -> None:
            self.trouble, self._troubled = "", id
            try:
                change(typed)
            except ValueError as error:
                self.trouble = f"{label}: {error}"

        typing = canvas.caret is not None and canvas.caret.id == id
        if self._troubled == id and not typing:
            self.trouble = ""
        text = canvas.caret.text if canvas.caret and typing else text  # as typed, however it is stored
        canvas.field(rect, Field(label, text, attempt, id=id), 13)
        if hint and not text:
            canvas.fill(FRect(rect.left + 10, rect.top + 3, rect.width - 14, rect.height - 6), palette.NIGHT)
            canvas.text(hint, (rect.left + 11, rect.centery), 13, palette.FAINT, room=rect.width - 14)


class BuilderTab(Tab[SavageDraft]):
    def left(self, *kinds: str) -> tuple[str, bool]:
        counts = [self.draft.budgets[kind].left for kind in kinds]
        if min(counts) < 0:
            return f"{-min(counts)} over", False
        return f"{' + '.join(str(count) for count in counts if count)} left" if any(
            counts
        ) else "None left", any(counts)


def titled(canvas: Canvas, row: FRect, title: str, note: str = "", colour: str = palette.MUTED) -> None:
    heading(canvas, row, title)
    canvas.text(note, row.midright, 13, colour, colour != palette.MUTED, "midright")


def tone(left: float) -> str:
    return palette.BAD if left < 0 else palette.GOOD if left else palette.MUTED


def choice_button(
    canvas: Canvas, rect: FRect, choice: Choice, chosen: bool = False, text: str = "", id: str = ""
) -> None:
    """A button that takes a choice. Its text and id come from the choice unless they are given."""
    click, tip = None if choice.lack else choice.take, say(choice.label, choice.detail, choice.lack)
    text, id = text or choice.label, id or f"choice:{choice.label}"
    canvas.button(rect, text, click, tip, chosen=chosen, size=14 if len(text) == 1 else 12, id=id)


def less_and_more(canvas: Canvas, row: FRect, id: str, down: Choice, up: Choice, gap: float) -> FRect:
    """Draws − and + at the right of the row, and returns the space between them."""
    _, less, middle, more = columns(row, [None, row.height, gap, row.height], 0)
    choice_button(canvas, less, down, text="−", id=f"{id}:less")
    choice_button(canvas, more, up, text="+", id=f"{id}:more")
    return middle


def draw_die(canvas: Canvas, die: Die, at: tuple[float, float], size: float) -> None:
    canvas.image(art.die_face(die.sides, die.sides, canvas.px(size), _DICE[die.sides]), at)
    if die.bonus:
        canvas.text(signed(die.bonus), (at[0] + size * 0.4, at[1] + size * 0.3), size * 0.36, bold=True)


class OwnedList:
    """The list of what the character has. A row can be picked, for the page to show its details."""

    def __init__(self) -> None:
        self.picked, self._count, self._scroller = 0, 0, Scroller()

    def draw(self, canvas: Canvas, box: FRect, rows: Sequence[Owned], if_none: str, picks: int = 0) -> None:
        """The first `picks` can be picked."""
        if picks > self._count > 0:
            self.picked = picks - 1
        self._count, self.picked = picks, max(0, min(self.picked, picks - 1))
        if not rows:
            canvas.plate(box, palette.NIGHT, palette.RAISED)
            lines = canvas.wrap(if_none, box.width - 80, 13)
            for number, line in enumerate(lines):
                at = (box.centerx, box.centery + 19 * (number - (len(lines) - 1) / 2))
                canvas.text(line, at, 13, palette.MUTED, anchor="center")
        for spot, (place, owned) in self._scroller.rows(canvas, box, list(enumerate(rows)), ROW):
            row, picked = spot.inflate(0, -3), place == self.picked and place < picks
            canvas.plate(row, CHOSEN if picked else palette.NIGHT, palette.GOLD if picked else palette.EDGE)
            words = row.move_to(width=row.width - 30)
            draw_two_lines(canvas, words, owned.label, owned.detail, owned.fault, owned.note, palette.TEXT)
            pick = partial(setattr, self, "picked", place) if place < picks else None
            tip = say(owned.label, owned.detail, owned.fault)
            canvas.hotspot(row, f"owned:{owned.label}", pick, tip=tip, label=owned.label)
            cross = FRect(row.right - 33, row.centery - 13, 26, 26)
            tip = say(f"Remove {owned.label}", refusal="" if owned.remove else "It came with an Advance.")
            canvas.button(cross, "×", owned.remove, tip, size=15, id=f"remove:{owned.label}")


class ChoiceList:
    """The searchable list of what may be taken. The search text can also name something new."""

    def __init__(self, prompt: str) -> None:
        self._prompt, self.search, self.scroller = prompt, "", Scroller()

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        offers: Sequence[Choice],
        own: Callable[[str], Sequence[Choice]] | None = None,
    ) -> None:
        rows = Rows(box)
        canvas.field(rows.take(30, 6), Field(self._prompt, self.search, self.find, id="search"), 13)
        words = fold(self.search).split()
        found = [each for each in offers if all(w in fold(f"{each.label} {each.detail}") for w in words)]
        found.sort(key=lambda each: fold(self.search) not in fold(each.label))
        if own and words and not any(fold(self.search) in fold(each.label) for each in found):
            found += own(self.search.strip())
        for row, choice in self.scroller.rows(canvas, rows.rest, found, ROW):
            draw_choice(canvas, row.inflate(0, -3), choice, partial(self._take, choice))
        if not found:
            canvas.text("Nothing matches.", rows.rest.move(10, 20).topleft, 13, palette.MUTED)

    def find(self, search: str) -> None:
        self.search, self.scroller.first = search, 0

    def _take(self, choice: Choice) -> None:
        choice.take()
        if self.search:
            self.find("")
