"""Who the character is, and the rules that it is made by."""

from functools import partial

from pygame import FRect

from game.play.savage.building.draft import SavageDraft
from game.play.savage.building.traits import SKILL_POINTS
from game.ui.characters.builder.identity import Identity
from game.ui.characters.builder.parts import SPLIT
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, Field
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import heading, one_of, switch

_OPTIONS = (
    ("wealth", "A Wealth die instead of funds", "Gear is not counted against dollars."),
    ("encumbrance", "Count the load", "The sheet shows what a load past the limit does."),
    ("armor_weighs", "Worn armour weighs", "It counts towards the load."),
)
_FREE = (
    "No budgets and no requirements: type any dice and numbers, and give it natural attacks and abilities. "
    "It is saved without a build."
)


class Concept(Identity[SavageDraft]):
    def draw(self, canvas: Canvas, box: FRect) -> None:
        (left, right), draft, build = map(Rows, columns(box, SPLIT, 20)), self.draft, self.draft.build
        self.draw_name(canvas, left)
        kinds, choose = (("Wild Card", True), ("Extra", False)), partial(draft.set, "wild_card")
        one_of(canvas, left.take(30, 12), kinds, draft.kit.wild_card, choose, size=13, id="wild_card")
        heading(canvas, left.take(20, 4), "Made with")
        ways = (("A player's budgets", False), ("No limits (GM)", True))
        one_of(canvas, left.take(30, 6), ways, build is None, draft.set_free, size=13, id="no_limits")
        if build:
            points, choose = (
                [(f"{n} skill points", n) for n in SKILL_POINTS],
                partial(draft.set, "skill_points"),
            )
            one_of(canvas, left.take(30, 8), points, build.skill_points, choose, size=13, id="skill_points")
            for key, label, hint in _OPTIONS:
                switch(
                    canvas,
                    left.take(24, 2),
                    label,
                    getattr(build, key),
                    partial(draft.set, key),
                    hint,
                    id=key,
                )
            left.skip(12)
            heading(canvas, left.take(20, 4), "Concept and notes")
            change = partial(draft.set, "concept", typed=True)
            concept = Field("Concept, in a line", build.concept, change, limit=200, id="concept")
            canvas.field(left.take(30, 4), concept, 13)
        else:
            canvas.paragraph(_FREE, left.take(72).move(0, 4).topleft, left.rest.width, 13, palette.MUTED)
            heading(canvas, left.take(20, 4), "Notes")
        self.draw_note_fields(canvas, left.rest)
        self.draw_miniatures(canvas, right)
