"""The pages for attributes and skills, and for the figures that a GM types."""

from functools import partial

from pygame import FRect

from game.content.library.temperaments import shipped_temperaments
from game.play.savage.building import traits
from game.play.savage.building.traits import ATTRIBUTES, FIGURES, TraitRow
from game.ui.characters.builder import parts
from game.ui.characters.builder.features import draw_purchase
from game.ui.characters.builder.parts import Leaf, band, titled, tone
from game.ui.kit import palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import heading, one_of, switch

_DOWN, _LINE = 10, 29


class Traits(Leaf):
    title = "Traits"

    def status(self) -> tuple[str, bool]:
        return self.left("attributes", "skills") if self.shop.build else ("Any dice", False)

    def draw(self, canvas: Canvas, box: FRect) -> None:
        self._draw_heading(canvas, band(box, 0, 24), "attributes")
        for tile, name in zip(columns(band(box, 30, 84), 5, 8), ATTRIBUTES, strict=True):
            row = self.shop.seen(traits.trait_row, name)
            canvas.plate(tile, palette.NIGHT, palette.RAISED)
            canvas.text(row.name, (tile.centerx, tile.top + 17), 14, bold=True, anchor="center")
            self._draw_steps(canvas, band(tile.inflate(-20, 0), 40, 30), row, tile.width - 80, 46)
        self._draw_heading(canvas, band(box, 128, 24), "skills")
        spots = iter(columns(band(box, 160, 22), 4, 18))
        for attribute in ("agility", "smarts", "spirit"):
            skills = traits.skills_of(attribute)
            for first in range(0, len(skills), _DOWN):
                spot = next(spots)
                title = f"{attribute.title()} {self.shop.seen(traits.trait_row, attribute).die}"
                canvas.text(title, spot.midleft, 12, palette.MUTED, True)
                canvas.fill(band(spot, 21, 1), palette.EDGE)
                for number, skill in enumerate(skills[first : first + _DOWN]):
                    self._draw_skill(canvas, band(spot, 27 + _LINE * number, 24), skill)
        if self.shop.build:
            text = "A step costs 1 point up to the skill's attribute, and 2 above it, shown in gold."
            canvas.paragraph(text, (spot.left, spot.top + 44 + 5 * _LINE), spot.width, 12, palette.MUTED)

    def _draw_heading(self, canvas: Canvas, row: FRect, kind: str) -> None:
        if self.shop.build is None:
            titled(canvas, row, kind, "step a die, or type it, as d12+4" * (kind == "attributes"))
            return
        budget = self.shop.budgets[kind]
        heading(canvas, row, kind)
        text = f"{budget.left} of {budget.given} points left" if budget.left >= 0 else f"{-budget.left} over"
        spot = canvas.text(text, (row.left + 90, row.centery), 14, tone(budget.left), True)
        if self.shop.build.advances:
            canvas.text(
                "as first made, before its Advances", (spot.right + 14, row.centery), 12, palette.MUTED
            )
        draw_purchase(canvas, FRect(row.right - 290, row.top, 290, row.height), self.shop, kind)

    def _draw_skill(self, canvas: Canvas, line: FRect, skill: str) -> None:
        row = self.shop.seen(traits.trait_row, skill)
        colour = palette.GOLD if row.dear else palette.TEXT if row.die else palette.MUTED
        gap = 54 if row.type_in else 34
        words = FRect(line.topleft, (line.width - gap - 50, line.height))
        name = row.name.replace("Knowledge", "Kn." if row.type_in else "Know.")
        canvas.text(name, line.midleft, 13, colour, room=words.width)
        canvas.hotspot(words, tip=say(row.name) if name != row.name else None)
        self._draw_steps(canvas, line, row, gap, 0)

    def _draw_steps(self, canvas: Canvas, line: FRect, row: TraitRow, gap: float, die_size: float) -> None:
        middle = parts.less_and_more(canvas, line, row.name, row.down, row.up, gap)
        if row.type_in:
            self.checked(
                canvas, middle.inflate(-4, 0), f"{row.name} die", str(row.die or ""), row.type_in, "–"
            )
        elif row.die and die_size:
            parts.draw_die(canvas, row.die, middle.center, die_size)
        else:
            colour = palette.GOLD if row.dear else palette.TEXT if row.die else palette.FAINT
            canvas.text(
                str(row.die or "–"),
                middle.center,
                10 if row.die and row.die.bonus else 13,
                colour,
                True,
                "center",
            )


class Figures(Leaf):
    title = "Numbers"

    def status(self) -> tuple[str, bool]:
        return "Size, Pace, Toughness", False

    def draw(self, canvas: Canvas, box: FRect) -> None:
        shop = self.shop
        titled(canvas, band(box, 0, 20), "Its figures", "one that is left empty is worked out")
        for number, figure in enumerate(FIGURES):
            row = band(box, 28 + 38 * number, 30)
            canvas.text(figure.label, row.midleft, 14, bold=True)
            field, change = FRect(row.left + 130, row.top, 110, 30), partial(traits.type_figure, shop, figure)
            empty = "worked out" if figure.usual is None else str(figure.usual)
            self.checked(canvas, field, figure.label, traits.figure_text(shop, figure), change, empty)
            canvas.text(figure.hint, (field.right + 16, row.centery), 13, palette.MUTED)
        switch(canvas, band(box, 378, 26), "It can be ridden", shop.kit.mount, partial(shop.set, "mount"))
        heading(canvas, band(box, 418, 20), "How the computer plays it")
        known = shipped_temperaments()
        now = (
            shop.kit.temperament if shop.kit.temperament != type(shop.kit.temperament)() else known["steady"]
        )
        choices = [(name.title(), each) for name, each in known.items()]
        one_of(canvas, band(box, 442, 32), choices, now, partial(shop.set, "temperament"), size=13)
