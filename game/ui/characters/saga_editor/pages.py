"""The Saga editor's pages, other than Gear."""

from functools import partial

from pygame import FRect

from game.play.saga.draft import KINDS, SIZES, SagaDraft
from game.ui.characters.builder.identity import Identity
from game.ui.characters.builder.parts import SPLIT, ChoiceList, OwnedList, Tab, choice_button, titled
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Columns, Rows, columns, grid
from game.ui.kit.widgets import heading, one_of, stepper, switch
from game.ui.screen import Host

_SIZE = "Large covers 2×2 squares and adds 5 to the threshold; Huge, 3×3 and 10."
_BY_HAND = (
    "For creatures, robots and objects, or hit points that you rolled. A number typed here replaces the "
    "derived one, whatever the level, scores and armour. Empty a box to have it derived again."
)


class Concept(Identity[SagaDraft]):
    def miniatures(self) -> tuple[str, ...]:
        return self.draft.miniatures()

    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), draft, now = map(Rows, columns(box, SPLIT, 20)), self.draft, self.draft.state
        self.draw_name(canvas, left)
        left.skip(4)
        heading(canvas, left.take(20, 4), "Class and level")
        for spot, choice in zip(grid(left.take(64, 8), 3, 30), draft.classes(), strict=False):
            choice_button(canvas, spot, choice, choice.label == now.character_class.title())
        stepper(canvas, left.take(28, 10), *draft.level()[:4], id="level")
        heading(canvas, left.take(20, 4), "Size and kind")
        for key, words, hint in (("size", SIZES, _SIZE), ("kind", KINDS, "")):
            choices = [(word.title(), word) for word in words]
            one_of(
                canvas, left.take(30, 4), choices, getattr(now, key), partial(draft.set, key), hint, id=key
            )
        left.skip(8)
        heading(canvas, left.take(20, 4), "Notes")
        self.draw_note_fields(canvas, left.rest)
        self.draw_miniatures(canvas, right)


class Abilities(Tab[SagaDraft]):
    title = "Abilities"

    def status(self) -> tuple[str, bool]:
        return f"{len(self.draft.state.trained)} trained", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        left, right = (Rows(half, gap=6) for half in columns(box, SPLIT, 20))
        titled(canvas, left.take(20), "Ability scores")
        for dial, (_, _, modifier) in zip(self.draft.scores(), self.draft.sheet.scores, strict=True):
            canvas.plate(row := left.take(70), palette.NIGHT, palette.RAISED)
            inner = row.inflate(-24, -18)
            stepper(canvas, inner.move_to(height=30), *dial[:4], id=dial.label.lower())
            canvas.text(dial.detail, (inner.left, inner.bottom - 8), 12, palette.MUTED)
            at = (inner.right - 54, inner.bottom - 8)
            canvas.text(f"modifier {modifier}", at, 12, palette.GOLD, anchor="center")
        titled(canvas, right.take(20), "Trained skills", "training adds 5")
        for skill in self.draft.skills():
            canvas.plate(row := right.take(29, 3.4), palette.NIGHT, palette.RAISED)
            switch(canvas, row.inflate(-20, 0), *skill[:4], id=f"skill:{skill.label}")
            colour = palette.GOLD if skill.on else palette.MUTED
            canvas.text(skill.note, (row.right - 12, row.centery), 14, colour, skill.on, "midright")


class Talents(Tab[SagaDraft]):
    title = "Talents"

    def __init__(self, host: Host, draft: SagaDraft) -> None:
        super().__init__(host, draft)
        self._has, self._offers = OwnedList(), ChoiceList("Search feats and talents")

    def status(self) -> tuple[str, bool]:
        return f"{len(self.draft.state.talents)} taken", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        left, right = map(Rows, columns(box, SPLIT, 20))
        titled(canvas, left.take(20, 6), "Its feats and talents")
        self._has.draw(
            canvas, left.rest, self.draft.talents(), "None yet. Click one at the right to take it."
        )
        self._offers.draw(canvas, right.rest, self.draft.talent_offers())


class Numbers(Tab[SagaDraft]):
    title = "Numbers"

    def status(self) -> tuple[str, bool]:
        given = sum(bool(blank.text) for blank in self.draft.seen(SagaDraft.figures))
        return f"{given} given" if given else "All derived", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        rows = Rows(box, gap=6)
        titled(canvas, rows.take(20), "Set by hand")
        canvas.paragraph(_BY_HAND, rows.take(48).topleft, box.width, 13, palette.MUTED)
        halves = [Rows(half, gap=8) for half in columns(rows.rest, 2, 20)]
        for number, blank in enumerate(self.draft.seen(SagaDraft.figures)):
            row = halves[number // 5].take(54)
            canvas.plate(row, palette.RAISED, palette.GOLD if blank.text else palette.RAISED)
            canvas.text(blank.label, (row.left + 14, row.centery - 9), 14, bold=True)
            canvas.text(f"Derived: {blank.hint}", (row.left + 14, row.centery + 11), 12, palette.MUTED)
            self.checked(
                canvas, Columns(row.inflate(-28, -22)).take_last(120), *blank, id=f"field:{blank.label}"
            )
