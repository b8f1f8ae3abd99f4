"""What the builder's pages share: lists to take from and give back to, steppers, and checked fields."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Generic, TypeVar

from pygame import FRect

from game.content.reading.text import fold
from game.core.dice.notation import Die, signed
from game.play.savage.building.bench import Bench
from game.play.savage.building.workshop import Owned, Workshop
from game.play.savage.training import Choice
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.widgets import Scroller, heading
from game.ui.panels.advances import draw_choice, draw_two_lines
from game.ui.screen import Host

B = TypeVar("B", bound=Bench[Any])
ROW, LEFT = 46, 380
CHOSEN = "#54431f"
_DICE = {4: "#cdbfa6", 6: "#e9d79a", 8: "#9ed48c", 10: "#8fc1f2", 12: "#cfa6f2"}


class Tab(Generic[B]):
    """One page of an editor."""

    title = ""

    def __init__(self, host: Host, shop: B) -> None:
        self.host, self.shop = host, shop
        self.trouble = ""  # with what is being typed
        self._troubled = ""

    def status(self) -> tuple[str, bool]:
        """The words under its tab, and whether they tell of something left to spend."""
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
    ) -> None:
        """A field whose `change` raises ValueError for what it cannot use. `hint` shows while it is empty."""

        def attempt(typed: str) -> None:
            self.trouble, self._troubled = "", label
            try:
                change(typed)
            except ValueError as error:
                self.trouble = f"{label}: {error}"

        typing = canvas.caret is not None and canvas.caret.id == label
        if self._troubled == label and not typing:
            self.trouble = ""
        text = canvas.caret.text if canvas.caret and typing else text  # as typed, however it is stored
        canvas.field(rect, Field(label, text, attempt), 13)
        if hint and not text:
            canvas.fill(FRect(rect.left + 10, rect.top + 3, rect.width - 14, rect.height - 6), palette.NIGHT)
            canvas.text(hint, (rect.left + 11, rect.centery), 13, palette.FAINT, room=rect.width - 14)


class Leaf(Tab[Workshop]):
    def left(self, *kinds: str) -> tuple[str, bool]:
        counts = [self.shop.budgets[kind].left for kind in kinds]
        if min(counts) < 0:
            return f"{-min(counts)} over", False
        return f"{' + '.join(str(count) for count in counts if count)} left" if any(
            counts
        ) else "None left", any(counts)


def halves(box: FRect) -> tuple[FRect, FRect]:
    right = FRect(box.left + LEFT + 20, box.top, box.width - LEFT - 20, box.height)
    return FRect(box.topleft, (LEFT, box.height)), right


def band(box: FRect, down: float, height: float) -> FRect:
    return FRect(box.left, box.top + down, box.width, height)


def below(box: FRect, down: float, spare: float = 0) -> FRect:
    return band(box, down, box.height - down - spare)


def titled(canvas: Canvas, row: FRect, title: str, note: str = "", colour: str = palette.MUTED) -> None:
    heading(canvas, row, title)
    canvas.text(note, row.midright, 13, colour, colour != palette.MUTED, "midright")


def tone(left: float) -> str:
    return palette.BAD if left < 0 else palette.GOOD if left else palette.MUTED


def offer_button(
    canvas: Canvas, rect: FRect, text: str, choice: Choice, label: str = "", chosen: bool = False
) -> None:
    click, tip = None if choice.lack else choice.take, say(choice.label, choice.detail, choice.lack)
    canvas.button(rect, text, click, tip, chosen=chosen, size=14 if len(text) == 1 else 12)
    canvas.hotspot(rect, label or text, click, tip=tip)


def less_and_more(canvas: Canvas, row: FRect, name: str, down: Choice, up: Choice, gap: float) -> FRect:
    """At the right of the row. Returns the room between them."""
    side = row.height
    less = FRect(row.right - 2 * side - gap, row.top, side, side)
    offer_button(canvas, less, "−", down, f"{name} −")
    offer_button(canvas, less.move(side + gap, 0), "+", up, f"{name} +")
    return FRect(less.right, row.top, gap, side)


def draw_die(canvas: Canvas, die: Die, at: tuple[float, float], size: float) -> None:
    canvas.image(art.die_face(die.sides, die.sides, canvas.px(size), _DICE[die.sides]), at)
    if die.bonus:
        canvas.text(signed(die.bonus), (at[0] + size * 0.4, at[1] + size * 0.3), size * 0.36, bold=True)


class Holdings:
    """What the character has. One may be picked, for the page to offer more of."""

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
            words = FRect(row.topleft, (row.width - 30, row.height))
            draw_two_lines(canvas, words, owned.label, owned.detail, owned.fault, owned.note, palette.TEXT)
            pick = partial(setattr, self, "picked", place) if place < picks else None
            canvas.hotspot(row, f"Has {owned.label}", pick, tip=say(owned.label, owned.detail, owned.fault))
            cross = FRect(row.right - 33, row.centery - 13, 26, 26)
            tip = say(f"Remove {owned.label}", refusal="" if owned.remove else "It came with an Advance.")
            canvas.button(cross, "×", owned.remove, tip, size=15)
            canvas.hotspot(cross, f"Remove {owned.label}", owned.remove, tip=tip)


class Offers:
    """What may be taken, with a search that can also name something of the user's own."""

    def __init__(self, prompt: str) -> None:
        self._prompt, self.search, self.scroller = prompt, "", Scroller()

    def draw(
        self,
        canvas: Canvas,
        box: FRect,
        offers: Sequence[Choice],
        own: Callable[[str], Sequence[Choice]] | None = None,
    ) -> None:
        canvas.field(band(box, 0, 30), Field(self._prompt, self.search, self.find), 13)
        words = fold(self.search).split()
        found = [each for each in offers if all(w in fold(f"{each.label} {each.detail}") for w in words)]
        found.sort(key=lambda each: fold(self.search) not in fold(each.label))
        if own and words and not any(fold(self.search) in fold(each.label) for each in found):
            found += own(self.search.strip())
        rows = below(box, 36)
        for row, choice in self.scroller.rows(canvas, rows, found, ROW):
            draw_choice(canvas, row.inflate(0, -3), choice, partial(self._take, choice))
        if not found:
            canvas.text("Nothing matches.", (rows.left + 10, rows.top + 20), 13, palette.MUTED)

    def find(self, search: str) -> None:
        self.search, self.scroller.first = search, 0

    def _take(self, choice: Choice) -> None:
        choice.take()
        if self.search:
            self.find("")
