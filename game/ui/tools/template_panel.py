"""The Template tool's controls in the sidebar."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace
from pygame import FRect

from game.core import limits
from game.core.areas.templates import RADIUS, Shape
from game.core.dice.notation import SIDES, parse_damage, signed
from game.engine.contracts.area_trials import Control
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.model.components import TABLE
from game.model.pins import LONGEST_LABEL
from game.rules.tactics.systems.position import fighters
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import columns
from game.ui.kit.widgets import Scroller, one_of, stepper, switch
from game.ui.panels.area_odds import draw_fates
from game.ui.table.table_layout import box_around
from game.ui.tools.template_advice import BEST
from game.ui.tools.template_card import TemplateCard

if TYPE_CHECKING:
    from game.ui.tools.template import TemplateTool

Row = Callable[[Canvas, FRect], object]

_ROW, _GAP, _PAD, _CAPTION = 24, 3, 10, 62
_PINS_SHOWN = 3
_BONUSES = range(-10, 41)
_ROLLING = "Something is still being rolled."
_FOR_THE_TABLE = "This is a table option: it holds for every attack."
_CUSTOM = 4.0  # inches, until it is changed
_BANDS = (("Short", 1), ("Medium", 2), ("Long", 4), ("Extreme", 16))  # in Short ranges
_BLASTS = (("Small", "small"), ("Medium", "medium"), ("Large", "large"), ("Custom", "custom"))


def _captioned(canvas: Canvas, row: FRect, caption: str) -> FRect:
    canvas.text(caption, row.midleft, 12, palette.MUTED)
    return FRect(row.left + _CAPTION, row.top, row.width - _CAPTION, row.height)


class TemplatePanel:
    def __init__(self, tool: TemplateTool) -> None:
        self._tool, self._pins = tool, Scroller()
        self._mistyped: tuple[str, str] | None = None  # damage that cannot be read, and why
        self._card, self._skipped = TemplateCard(), 0  # the second: figures scrolled past

    def _can(self, control: Control) -> bool:
        return control in self._tool.table.rules.lobbing.controls

    def _rows(self) -> list[Row]:
        lob = self._tool.lob
        rows: list[Row] = [self._thrower]
        arms = self._tool.table.rules.lobbing.arms(self._tool.table, lob.who) if lob.who else {}
        choices = [
            *((name, name, hint) for name, hint in arms.items()),
            ("Stock", "", "An attack that you set."),
        ]
        rows += [
            partial(self._arms, choices[n : n + 2], n == 0) for n in range(0, len(choices) * bool(arms), 2)
        ]
        can = self._tool.table.rules.lobbing.controls
        if not lob.arm:
            blast = lob.shape in RADIUS
            rows += [self._blasts, self._sprays] * ("shapes" in can)
            rows += [*[self._radius] * bool(lob.radius), self._damage]
            rows += [self._delivery] * (blast and "delivery" in can)
            rows += [self._range if lob.who else self._band] * (blast and "range" in can)
        if not lob.who:
            rows += [*[self._skill] * ("die" in can), *[self._bonus] * ("bonus" in can), self._friends]
        rows += [self._misses, self._switches] * ("shapes" in can)
        return [*rows, self._tool.advice.draw_limit, self._placing, self._rolling]

    def height(self) -> float:
        return (len(self._rows()) + min(_PINS_SHOWN, len(self._tool.pins))) * (_ROW + _GAP) + 2 * _PAD - _GAP

    def draw(self, canvas: Canvas, box: FRect) -> None:
        row = FRect(box.left + _PAD, box.top + _PAD, box.width - 2 * _PAD, _ROW)
        for draw in self._rows():
            draw(canvas, row)
            row = row.move(0, _ROW + _GAP)
        foot, preview = box.top + self.height(), self._tool.preview
        self._pin_list(canvas, FRect(row.topleft, (row.width, foot - row.top)))
        if self._tool.showing:
            canvas.fill(FRect(box.left, foot, box.width, 1), palette.EDGE)
            fates = FRect(row.left + 2, foot + 5, row.width - 4, box.bottom - foot - 10)
            if preview and preview.fallout:
                self._skipped = draw_fates(canvas, fates, self._tool.table, preview.fallout, self._skipped)
                canvas.hotspot(fates, "Odds", scroll=self._scroll, tip=lambda: preview)
            else:
                canvas.paragraph(self._refusal(), fates.topleft, fates.width, 13, palette.BAD)

    def _scroll(self, notches: int) -> None:
        self._skipped -= notches

    def _thrower(self, canvas: Canvas, row: FRect) -> None:
        tool, who = self._tool, self._tool.lob.who
        nobody, figure = columns(_captioned(canvas, row, "Thrower"), 2)

        def choose(choosing: bool) -> None:
            tool.choosing = choosing
            tool.change(**{} if choosing else {"who": TABLE, "arm": ""})

        tip = say("Nobody", "You set the roll that a thrower would make.")
        canvas.button(
            nobody, "Nobody", partial(choose, False), tip, chosen=not (who or tool.choosing), size=12
        )
        label = "Click one…" if tool.choosing else tool.table.name(who) if who else "A figure…"
        why_not = "" if fighters(tool.table) else "There are no figures on the map."
        tip = say(
            "A figure", "Then click it on the map. Its skill, its weapons and the real range count.", why_not
        )
        click = None if why_not else partial(choose, True)
        canvas.button(figure, label, click, tip, chosen=bool(who) or tool.choosing, size=12)

    def _arms(self, arms: list[tuple[str, str, str]], first: bool, canvas: Canvas, row: FRect) -> None:
        for spot, (label, arm, hint) in zip(
            columns(_captioned(canvas, row, "With" * first), 2), arms, strict=False
        ):
            click = partial(self._tool.change, arm=arm)
            canvas.button(spot, label, click, say(label, hint), chosen=arm == self._tool.lob.arm, size=12)

    def _shape(self, shape: Shape | str) -> None:
        custom = shape == "custom"
        self._tool.change(shape="large" if custom else shape, radius=_CUSTOM if custom else None)

    def _blasts(self, canvas: Canvas, row: FRect) -> None:
        lob, hint = self._tool.lob, "Small, Medium and Large Blasts have a radius of 1″, 2″ and 3″."
        one_of(
            canvas,
            _captioned(canvas, row, "Blast"),
            _BLASTS,
            "custom" if lob.radius else lob.shape,
            self._shape,
            hint,
            10,
        )

    def _sprays(self, canvas: Canvas, row: FRect) -> None:
        sprays, hint = (("Cone", "cone"), ("Stream", "stream")), "A Cone is 9″ long, and a Stream 12″."
        one_of(canvas, _captioned(canvas, row, "or"), sprays, str(self._tool.lob.shape), self._shape, hint)

    def _radius(self, canvas: Canvas, row: FRect) -> None:
        radius = self._tool.lob.radius or _CUSTOM
        steps = 2 if self._can("shapes") else 1  # to the inch
        stepper(
            canvas,
            row,
            "Radius",
            round(steps * radius),
            range(1, 10 * steps + 1),
            lambda n: self._tool.change(radius=n / steps),
            f"{radius:g}{self._tool.table.rules.words.unit}",
        )

    def _damage(self, canvas: Canvas, row: FRect) -> None:
        field, evade = columns(_captioned(canvas, row, "Damage"), 2)
        lob, wrong = self._tool.lob, self._mistyped
        canvas.field(
            field,
            Field("such as 3d6", wrong[0] if wrong else str(lob.damage), self._type_damage, limit=16),
            13,
        )
        if not self._can("evasion"):
            return
        hint = "Each figure caught may escape with Agility at −2."
        switch(
            canvas, evade.move(4, 0), "Evasion", lob.evadable, lambda on: self._tool.change(evadable=on), hint
        )

    def _type_damage(self, text: str) -> None:
        try:
            damage = parse_damage(text)
            if damage.strength:
                raise ValueError("a stock attack adds no Strength; write it like 3d6 or 2d8+1")
        except ValueError as error:
            self._mistyped = (text, f"Damage: {error}.")
        else:
            self._mistyped = None
            self._tool.change(damage=damage)

    def _delivery(self, canvas: Canvas, row: FRect) -> None:
        tool, hint = self._tool, "A miss deviates 1d6″ if thrown and 2d6″ if launched, times the range band."
        ways = (("Thrown", False), ("Launched", True))

        def choose(launched: bool) -> None:
            band = tool.lob.band if launched else min(tool.lob.band, len(_BANDS) - 2)
            tool.change(launched=launched, short_range=15 if launched else 5, band=band)

        one_of(canvas, _captioned(canvas, row, "It is"), ways, tool.lob.launched, choose, hint)

    def _band(self, canvas: Canvas, row: FRect) -> None:
        tool, short = self._tool, self._tool.lob.short_range
        bands = _BANDS if tool.lob.launched else _BANDS[:-1]
        inches = ", ".join(f"{name} {short * times}″" for name, times in bands)
        hint = f"{inches}. Medium is −2, Long −4 and Extreme −8, and a miss goes further at each."
        choices = [
            (name if tool.lob.launched else f"{name} {short * times}″", band)  # four leave no room for inches
            for band, (name, times) in enumerate(bands)
        ]
        one_of(
            canvas,
            _captioned(canvas, row, "Range"),
            choices,
            tool.lob.band,
            lambda n: tool.change(band=n),
            hint,
            10,
        )

    def _range(self, canvas: Canvas, row: FRect) -> None:
        tool, short = self._tool, self._tool.lob.short_range
        label = f"Range {short}/{2 * short}/{4 * short}"
        stepper(canvas, row, label, short, range(1, 51), lambda n: tool.change(short_range=n), f"{short}″")

    def _skill(self, canvas: Canvas, row: FRect) -> None:
        tool, dice = self._tool, [(f"d{sides}", sides) for sides in SIDES]
        one_of(canvas, _captioned(canvas, row, "Skill"), dice, tool.lob.die, lambda n: tool.change(die=n))

    def _bonus(self, canvas: Canvas, row: FRect) -> None:
        tool, bonus = self._tool, self._tool.lob.bonus
        stepper(canvas, row, "Attack bonus", bonus, _BONUSES, lambda n: tool.change(bonus=n), signed(bonus))

    def _friends(self, canvas: Canvas, row: FRect) -> None:
        tool = self._tool
        sides = [*((side.name, side.id) for side in tool.table.setup.sides), ("None", "")]
        choose, hint = partial(setattr, tool, "spared"), "Whose figures count as friendly fire."
        one_of(canvas, _captioned(canvas, row, "Friends"), sides, tool.lob.side, choose, hint, 10)

    def _misses(self, canvas: Canvas, row: FRect) -> None:
        scene, (cap, swing) = self._tool.scene, columns(row, 2)
        options, hints = scene.options, {each.key: each.hint for each in self._tool.table.rules.settings}

        def change(**changes: object) -> None:
            if not self._tool.is_rolling:
                scene.set_options(replace(options, **changes))

        hint = f"{hints['deviation_cap']} {_FOR_THE_TABLE}"
        switch(canvas, cap, "Cap deviation", options.deviation_cap, lambda on: change(deviation_cap=on), hint)
        switch(
            canvas,
            swing.move(4, 0),
            "Cones deviate",
            options.cone_miss == "deviate",
            lambda on: change(cone_miss="deviate" if on else "fizzle"),
            f"A missed Cone or Stream deviates, where it would do nothing. {_FOR_THE_TABLE}",
        )

    def _switches(self, canvas: Canvas, row: FRect) -> None:
        tool, (snap, wild) = self._tool, columns(row, 2)
        switch(
            canvas,
            snap,
            "Snap",
            tool.snapped,
            partial(setattr, tool, "snapped"),
            "To half inches, and turns of 15°.",
        )
        if self._can("die") and not tool.lob.who:
            switch(canvas, wild.move(4, 0), "Wild Die", tool.lob.wild, lambda on: tool.change(wild=on))

    def _button(
        self, canvas: Canvas, spot: FRect, label: str, click: Callable[[], object], hint: str, why_not: str
    ) -> None:
        tip = say(label, hint, why_not)
        canvas.button(
            spot,
            label,
            None if why_not else click,
            tip,
            "primary" if label == "Roll it" else "plain",
            size=12,
        )

    def _refusal(self) -> str:
        tool = self._tool
        if tool.scene.animator.busy or tool.is_prompted:
            return _ROLLING
        return (
            self._mistyped[1]
            if self._mistyped
            else tool.odds.reason
            if isinstance(tool.odds, Refusal)
            else ""
        )

    def _placing(self, canvas: Canvas, row: FRect) -> None:
        tool, (best, rest) = self._tool, columns(row, 2)
        pin, export = columns(rest, 2)
        self._button(canvas, best, tool.advice.label, tool.find_best, BEST, _ROLLING * tool.is_rolling)
        full = f"The limit is {limits.PINS} pins." * (
            len(tool.scene.pins) >= limits.PINS and not tool.editing
        )
        label = "Done" if tool.editing else "Pin"
        self._button(
            canvas, pin, label, tool.pin, "Leave it on the map, with a label.", self._refusal() or full
        )
        self._button(
            canvas, export, "Export", tool.export, "Save a PNG, with the odds and legend.", self._refusal()
        )

    def _rolling(self, canvas: Canvas, row: FRect) -> None:
        tool, (roll, typed) = self._tool, columns(row, 2)
        why_not = "The battle is over." if tool.scene.battle.outcome else self._refusal()
        hint = "The attack, where it lands, and damage to everyone caught. It takes no action."
        self._button(canvas, roll, "Roll it", partial(tool.roll, False), hint, why_not)
        self._button(
            canvas, typed, "Type the dice", partial(tool.roll, True), "The same, with real dice.", why_not
        )

    def _pin_list(self, canvas: Canvas, box: FRect) -> None:
        tool = self._tool
        for row, pin in self._pins.rows(canvas, box, tool.pins, _ROW + _GAP) if tool.pins else ():
            canvas.plate(FRect(row.left, row.top + 6, 12, 12), pin.colour, pin.colour)
            label = Field(
                f"Label {tool.pins.index(pin) + 1}",
                pin.label,
                partial(setattr, pin, "label"),
                limit=LONGEST_LABEL,
            )
            canvas.field(FRect(row.left + 18, row.top, row.width - 138, _ROW), label, 12)
            tip = say("On the TV" if pin.on_tv else "Not on the TV", "Whether the players' screen shows it.")
            spot, flip = (
                FRect(row.right - 116, row.top, 34, _ROW),
                partial(setattr, pin, "on_tv", not pin.on_tv),
            )
            canvas.button(spot, "TV", flip, tip, chosen=pin.on_tv, size=12)
            tip = say("Edit", "Take it up, to see its odds or change it. Or drag its dot on the map.")
            spot = FRect(row.right - 78, row.top, 48, _ROW)
            canvas.button(spot, "Edit", partial(tool.edit, pin), tip, chosen=pin is tool.editing, size=12)
            canvas.button(
                FRect(row.right - 26, row.top, 26, _ROW), "×", partial(tool.unpin, pin), say("Remove it")
            )

    def draw_card(self, canvas: Canvas, area: FRect) -> None:
        tool, camera = self._tool, self._tool.scene.camera
        if tool.preview and not self._mistyped:
            self._card.draw(canvas, area, camera, tool.table, tool.preview)
        else:
            subject = box_around(canvas, camera, [tool.lob.point], 20)
            odds_card.draw_clear_of(canvas, Preview("Template", warnings=(self._refusal(),)), subject, area)
