"""The pages for attributes and skills, and for the numbers that a GM types."""

from functools import partial

from pygame import FRect

from game.content.library.temperaments import shipped_temperaments
from game.play.savage.building import traits
from game.play.savage.building.traits import ATTRIBUTES, NUMBER_FIELDS
from game.ui.characters.builder import parts
from game.ui.characters.builder.features import draw_purchase
from game.ui.characters.builder.parts import BuilderTab, titled, tone
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import Columns, Rows, columns
from game.ui.kit.widgets import heading, switch

_DOWN, _LINE = 10, 29


class Traits(BuilderTab):
    title = "Traits"

    def status(self) -> tuple[str, bool]:
        return self.left("attributes", "skills") if self.draft.build else ("Any dice", False)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        rows = Rows(box)
        self._draw_heading(canvas, rows.take(24, 6), "attributes")
        for tile, name in zip(columns(rows.take(84, 14), 5, 8), ATTRIBUTES, strict=True):
            trait = self.draft.seen(traits.trait_row, name)
            canvas.plate(tile, palette.NIGHT, palette.RAISED)
            canvas.text(trait.name, (tile.centerx, tile.top + 17), 14, bold=True, anchor="center")
            self._draw_steps(canvas, tile.inflate(-20, -54).move(0, 13), name, tile.width - 80, 46)
        self._draw_heading(canvas, rows.take(24, 8), "skills")
        lists = map(Rows, columns(rows.rest, 4, 18))
        for attribute in ("agility", "smarts", "spirit"):
            skills = traits.skills_of(attribute)
            for first in range(0, len(skills), _DOWN):
                column = next(lists)
                title = f"{attribute.title()} {self.draft.seen(traits.trait_row, attribute).die}"
                canvas.text(title, (spot := column.take(22, -1)).midleft, 12, palette.MUTED, True)
                canvas.fill(column.take(1, 5), palette.EDGE)
                for skill in skills[first : first + _DOWN]:
                    self._draw_skill(canvas, column.take(24, _LINE - 24), skill)
        if self.draft.build:
            text = "A step costs 1 point up to the skill's attribute, and 2 above it, shown in gold."
            canvas.paragraph(text, (spot.left, spot.top + 44 + 5 * _LINE), spot.width, 12, palette.MUTED)

    def _draw_heading(self, canvas: Canvas, row: FRect, kind: str) -> None:
        if self.draft.build is None:
            titled(canvas, row, kind, "step a die, or type it, as d12+4" * (kind == "attributes"))
            return
        budget = self.draft.budgets[kind]
        heading(canvas, row, kind)
        text = f"{budget.left} of {budget.given} points left" if budget.left >= 0 else f"{-budget.left} over"
        spot = canvas.text(text, (row.left + 90, row.centery), 14, tone(budget.left), True)
        if self.draft.build.advances:
            canvas.text(
                "as first made, before its Advances", (spot.right + 14, row.centery), 12, palette.MUTED
            )
        draw_purchase(canvas, Columns(row).take_last(290), self.draft, kind)

    def _draw_skill(self, canvas: Canvas, line: FRect, skill: str) -> None:
        row = self.draft.seen(traits.trait_row, skill)
        colour = palette.GOLD if row.dear else palette.TEXT if row.die else palette.MUTED
        gap = 54 if row.type_in else 34
        words = line.move_to(width=line.width - gap - 50)
        name = row.name.replace("Knowledge", "Kn." if row.type_in else "Know.")
        canvas.text(name, line.midleft, 13, colour, room=words.width)
        canvas.hotspot(words, tip=say(row.name) if name != row.name else None)
        self._draw_steps(canvas, line, skill, gap, 0)

    def _draw_steps(self, canvas: Canvas, line: FRect, trait: str, gap: float, die_size: float) -> None:
        row = self.draft.seen(traits.trait_row, trait)
        middle = parts.less_and_more(canvas, line, trait, row.down, row.up, gap)
        if row.type_in:
            die = str(row.die or "")
            self.checked(canvas, middle.inflate(-4, 0), f"{row.name} die", die, row.type_in, "–", id=trait)
        elif row.die and die_size:
            parts.draw_die(canvas, row.die, middle.center, die_size)
        else:
            colour = palette.GOLD if row.dear else palette.TEXT if row.die else palette.FAINT
            size = 10 if row.die and row.die.bonus else 13
            canvas.text(str(row.die or "–"), middle.center, size, colour, True, "center")


class Numbers(BuilderTab):
    title = "Numbers"

    def status(self) -> tuple[str, bool]:
        return "Size, Pace, Toughness", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        draft, rows = self.draft, Rows(box, gap=8)
        titled(canvas, rows.take(20), "Its numbers", "any left empty is worked out")
        for figure in NUMBER_FIELDS:
            label, field, hint = columns(rows.take(30), [114, 110, None], 16)
            canvas.text(figure.label, label.midleft, 14, bold=True)
            text, change = traits.number_text(draft, figure), partial(traits.type_number, draft, figure)
            empty = "worked out" if figure.usual is None else str(figure.usual)
            self.checked(canvas, field, figure.label, text, change, empty, id=figure.key)
            canvas.text(figure.hint, hint.midleft, 13, palette.MUTED)
        rows.skip(8)
        switch(
            canvas,
            rows.take(26, 14),
            "It can be ridden",
            draft.kit.mount,
            partial(draft.set, "mount"),
            id="mount",
        )
        heading(canvas, rows.take(20, 4), "How the computer plays it")
        known = shipped_temperaments()
        now = (
            draft.kit.temperament
            if draft.kit.temperament != type(draft.kit.temperament)()
            else known["steady"]
        )
        for spot, (name, each) in zip(columns(rows.take(32), len(known)), known.items(), strict=True):
            choose = partial(draft.set, "temperament", each)
            canvas.button(spot, name.title(), choose, chosen=each == now, size=13, id=f"temperament:{name}")
