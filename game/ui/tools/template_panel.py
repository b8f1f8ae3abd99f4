"""The Template tool's controls in the sidebar."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core import limits
from game.core.areas.templates import RADIUS, Shape
from game.core.dice.notation import SIDES, parse_damage, signed
from game.engine.contracts.area_trials import Control
from game.engine.decisions import Refusal
from game.engine.previews import Preview
from game.engine.ruleset import rules_of
from game.model.components import TABLE
from game.model.pins import LONGEST_LABEL
from game.rules.tactics.systems.position import fighters
from game.ui.kit import odds_card, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, button, one_of, stepper, switch
from game.ui.panels.area_odds import draw_targets
from game.ui.table.regions import box_around
from game.ui.tools.held_template import HeldTemplate
from game.ui.tools.template_advice import BEST
from game.ui.tools.template_card import TemplateCard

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
    return columns(row, [_CAPTION, None], 0)[1]


class TemplatePanel:
    def __init__(self, held: HeldTemplate) -> None:
        self._held, self._pins = held, Scroller()
        self._mistyped: tuple[str, str] | None = None  # damage that cannot be read, and why
        self._card = TemplateCard()
        self._skipped = 0  # figures scrolled past in the odds

    def _can(self, control: Control) -> bool:
        return control in rules_of(self._held.table).area_trials.controls

    def _rows(self) -> list[Row]:
        trial = self._held.trial
        rows: list[Row] = [self._thrower]
        arms = rules_of(self._held.table).area_trials.arms(self._held.table, trial.who) if trial.who else {}
        choices = [
            *((name, name, hint) for name, hint in arms.items()),
            ("Stock", "", "An attack that you set."),
        ]
        rows += [
            partial(self._arms, choices[n : n + 2], n == 0) for n in range(0, len(choices) * bool(arms), 2)
        ]
        can = rules_of(self._held.table).area_trials.controls
        if not trial.arm:
            blast = trial.shape in RADIUS
            rows += [self._blasts, self._sprays] * ("shapes" in can)
            rows += [*[self._radius] * bool(trial.radius), self._damage]
            rows += [self._delivery] * (blast and "delivery" in can)
            rows += [self._range if trial.who else self._band] * (blast and "range" in can)
        if not trial.who:
            rows += [*[self._skill] * ("die" in can), *[self._bonus] * ("bonus" in can), self._friends]
        rows += [self._misses, self._switches] * ("shapes" in can)
        return [*rows, self._held.advice.draw_limit, self._placing, self._rolling]

    def height(self) -> float:
        return (len(self._rows()) + min(_PINS_SHOWN, len(self._held.pins))) * (_ROW + _GAP) + 2 * _PAD - _GAP

    def draw(self, canvas: Canvas, box: FRect) -> None:
        rows = Rows(box.inflate(-2 * _PAD, -2 * _PAD), _GAP)
        for draw in self._rows():
            draw(canvas, rows.take(_ROW))
        foot, preview = box.top + self.height(), self._held.preview
        self._pin_list(canvas, rows.take(foot - rows.rest.top, 5))
        if self._held.showing:
            canvas.fill(FRect(box.left, foot, box.width, 1), palette.EDGE)
            targets = rows.rest.inflate(-4, 0).move_to(height=rows.rest.height + 5)
            if preview and preview.area_odds:
                self._skipped = draw_targets(
                    canvas, targets, self._held.table, preview.area_odds, self._skipped
                )
                canvas.hotspot(targets, "odds", scroll=self._scroll, tip=lambda: preview)
            else:
                canvas.paragraph(self._refusal(), targets.topleft, targets.width, 13, palette.BAD)

    def _scroll(self, notches: int) -> None:
        self._skipped -= notches

    def _thrower(self, canvas: Canvas, row: FRect) -> None:
        held, who = self._held, self._held.trial.who
        nobody, figure = columns(_captioned(canvas, row, "Thrower"), 2)

        def choose(choosing: bool) -> None:
            held.choosing = choosing
            held.change(**{} if choosing else {"who": TABLE, "arm": ""})

        hint, chosen = "You set the roll that a thrower would make.", bool(who) or held.choosing
        button(canvas, nobody, "Nobody", partial(choose, False), hint, chosen=not chosen, id="thrower:nobody")
        label = "Click one…" if held.choosing else held.table.name(who) if who else "A figure…"
        why_not = "" if fighters(held.table) else "There are no figures on the map."
        hint = "Then click it on the map. Its skill, its weapons and the real range count."
        click, tip = None if why_not else partial(choose, True), say("A figure", hint, why_not)
        canvas.button(figure, label, click, tip, chosen=chosen, size=12, id="thrower:figure")

    def _arms(self, arms: list[tuple[str, str, str]], first: bool, canvas: Canvas, row: FRect) -> None:
        for spot, (label, arm, hint) in zip(
            columns(_captioned(canvas, row, "With" * first), 2), arms, strict=False
        ):
            click = partial(self._held.change, arm=arm)
            canvas.button(
                spot,
                label,
                click,
                say(label, hint),
                chosen=arm == self._held.trial.arm,
                size=12,
                id=f"weapon:{arm}",
            )

    def _shape(self, shape: Shape | str) -> None:
        custom = shape == "custom"
        self._held.change(shape="large" if custom else shape, radius=_CUSTOM if custom else None)

    def _blasts(self, canvas: Canvas, row: FRect) -> None:
        trial, hint = self._held.trial, "Small, Medium and Large Blasts have a radius of 1″, 2″ and 3″."
        chosen = "custom" if trial.radius else trial.shape
        one_of(canvas, _captioned(canvas, row, "Blast"), _BLASTS, chosen, self._shape, hint, 10, id="shape")

    def _sprays(self, canvas: Canvas, row: FRect) -> None:
        sprays, hint = (("Cone", "cone"), ("Stream", "stream")), "A Cone is 9″ long, and a Stream 12″."
        one_of(
            canvas,
            _captioned(canvas, row, "or"),
            sprays,
            str(self._held.trial.shape),
            self._shape,
            hint,
            id="shape",
        )

    def _radius(self, canvas: Canvas, row: FRect) -> None:
        radius = self._held.trial.radius or _CUSTOM
        steps = 2 if self._can("shapes") else 1  # to the inch
        stepper(
            canvas,
            row,
            "Radius",
            round(steps * radius),
            range(1, 10 * steps + 1),
            lambda n: self._held.change(radius=n / steps),
            f"{radius:g}{self._held.table.rules.words.unit}",
            id="radius",
        )

    def _damage(self, canvas: Canvas, row: FRect) -> None:
        field, evade = columns(_captioned(canvas, row, "Damage"), 2)
        trial, wrong = self._held.trial, self._mistyped
        canvas.field(
            field,
            Field(
                "such as 3d6",
                wrong[0] if wrong else str(trial.damage),
                self._type_damage,
                limit=16,
                id="damage",
            ),
            13,
        )
        if not self._can("evasion"):
            return
        hint = "Each figure caught may escape with Agility at −2."
        switch(
            canvas,
            evade.move(4, 0),
            "Evasion",
            trial.evadable,
            lambda on: self._held.change(evadable=on),
            hint,
            id="evasion",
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
            self._held.change(damage=damage)

    def _delivery(self, canvas: Canvas, row: FRect) -> None:
        held, hint = self._held, "A miss deviates 1d6″ if thrown and 2d6″ if launched, times the range band."
        ways = (("Thrown", False), ("Launched", True))

        def choose(launched: bool) -> None:
            band = held.trial.band if launched else min(held.trial.band, len(_BANDS) - 2)
            held.change(launched=launched, short_range=15 if launched else 5, band=band)

        one_of(
            canvas, _captioned(canvas, row, "It is"), ways, held.trial.launched, choose, hint, id="launched"
        )

    def _band(self, canvas: Canvas, row: FRect) -> None:
        held, short = self._held, self._held.trial.short_range
        bands = _BANDS if held.trial.launched else _BANDS[:-1]
        inches = ", ".join(f"{name} {short * times}″" for name, times in bands)
        hint = f"{inches}. Medium is −2, Long −4 and Extreme −8, and a miss goes further at each."
        choices = [
            (
                name if held.trial.launched else f"{name} {short * times}″",
                band,
            )  # four leave no room for inches
            for band, (name, times) in enumerate(bands)
        ]
        one_of(
            canvas,
            _captioned(canvas, row, "Range"),
            choices,
            held.trial.band,
            lambda n: held.change(band=n),
            hint,
            10,
            id="band",
        )

    def _range(self, canvas: Canvas, row: FRect) -> None:
        held, short = self._held, self._held.trial.short_range
        label = f"Range {short}/{2 * short}/{4 * short}"
        stepper(
            canvas,
            row,
            label,
            short,
            range(1, 51),
            lambda n: held.change(short_range=n),
            f"{short}″",
            id="short_range",
        )

    def _skill(self, canvas: Canvas, row: FRect) -> None:
        held, dice = self._held, [(f"d{sides}", sides) for sides in SIDES]
        one_of(
            canvas,
            _captioned(canvas, row, "Skill"),
            dice,
            held.trial.die,
            lambda n: held.change(die=n),
            id="die",
        )

    def _bonus(self, canvas: Canvas, row: FRect) -> None:
        held, bonus = self._held, self._held.trial.bonus
        stepper(
            canvas,
            row,
            "Attack bonus",
            bonus,
            _BONUSES,
            lambda n: held.change(bonus=n),
            signed(bonus),
            id="bonus",
        )

    def _friends(self, canvas: Canvas, row: FRect) -> None:
        held = self._held
        sides = [*((side.name, side.id) for side in held.table.setup.sides), ("None", "")]
        choose, hint = partial(setattr, held, "spared"), "Whose figures count as friendly fire."
        one_of(
            canvas, _captioned(canvas, row, "Friends"), sides, held.trial.side, choose, hint, 10, id="friends"
        )

    def _misses(self, canvas: Canvas, row: FRect) -> None:
        scene, (cap, swing) = self._held.scene, columns(row, 2)
        options, hints = scene.options, {each.key: each.hint for each in rules_of(self._held.table).settings}

        def change(**changes: object) -> None:
            if not self._held.is_rolling:
                scene.set_options(replace(options, **changes))

        hint = f"{hints['deviation_cap']} {_FOR_THE_TABLE}"
        switch(
            canvas,
            cap,
            "Cap deviation",
            options.deviation_cap,
            lambda on: change(deviation_cap=on),
            hint,
            id="cap_deviation",
        )
        switch(
            canvas,
            swing.move(4, 0),
            "Cones deviate",
            options.cone_miss == "deviate",
            lambda on: change(cone_miss="deviate" if on else "fizzle"),
            f"A missed Cone or Stream deviates, where it would do nothing. {_FOR_THE_TABLE}",
            id="cones_deviate",
        )

    def _switches(self, canvas: Canvas, row: FRect) -> None:
        held, (snap, wild) = self._held, columns(row, 2)
        switch(
            canvas,
            snap,
            "Snap",
            held.snapped,
            partial(setattr, held, "snapped"),
            "To half inches, and turns of 15°.",
            id="snap",
        )
        if self._can("die") and not held.trial.who:
            switch(
                canvas,
                wild.move(4, 0),
                "Wild Die",
                held.trial.wild,
                lambda on: held.change(wild=on),
                id="wild_die",
            )

    def _refusal(self) -> str:
        held = self._held
        if held.scene.animator.busy or held.is_prompted:
            return _ROLLING
        return (
            self._mistyped[1]
            if self._mistyped
            else held.odds.reason
            if isinstance(held.odds, Refusal)
            else ""
        )

    def _placing(self, canvas: Canvas, row: FRect) -> None:
        held, (best, rest) = self._held, columns(row, 2)
        pin, export = columns(rest, 2)
        button(
            canvas,
            best,
            held.advice.label,
            held.find_best,
            BEST,
            _ROLLING * held.is_rolling,
            id="best_placement",
        )
        full = f"The limit is {limits.PINS} pins." * (
            len(held.scene.pins) >= limits.PINS and not held.editing
        )
        label = "Done" if held.editing else "Pin"
        button(
            canvas,
            pin,
            label,
            held.pin,
            "Leave it on the map, with a label.",
            self._refusal() or full,
            id="pin",
        )
        button(
            canvas,
            export,
            "Export",
            held.export,
            "Save a PNG, with the odds and legend.",
            self._refusal(),
            id="export",
        )

    def _rolling(self, canvas: Canvas, row: FRect) -> None:
        held, (roll, typed) = self._held, columns(row, 2)
        why_not = "The battle is over." if held.scene.battle.outcome else self._refusal()
        hint = "The attack, where it lands, and damage to everyone caught. It takes no action."
        button(canvas, roll, "Roll it", partial(held.roll, False), hint, why_not, style="primary", id="roll")
        button(
            canvas,
            typed,
            "Type the dice",
            partial(held.roll, True),
            "The same, with real dice.",
            why_not,
            id="type_dice",
        )

    def _pin_list(self, canvas: Canvas, box: FRect) -> None:
        held = self._held
        for row, pin in self._pins.rows(canvas, box, held.pins, _ROW + _GAP) if held.pins else ():
            dot, label, tv, edit, remove = columns(row.move_to(height=_ROW), [14, None, 34, 48, 26])
            canvas.plate(FRect(dot.left, dot.top + 6, 12, 12), pin.colour, pin.colour)
            number, rename = held.pins.index(pin) + 1, partial(setattr, pin, "label")
            field = Field(f"Label {number}", pin.label, rename, limit=LONGEST_LABEL, id=f"pin_label:{number}")
            canvas.field(label, field, 12)
            tip = say("On the TV" if pin.on_tv else "Not on the TV", "Whether the players' screen shows it.")
            flip = partial(setattr, pin, "on_tv", not pin.on_tv)
            canvas.button(tv, "TV", flip, tip, chosen=pin.on_tv, size=12, id=f"pin_on_tv:{number}")
            hint = "Take it up, to see its odds or change it. Or drag its dot on the map."
            click, chosen = partial(held.edit, pin), pin is held.editing
            button(canvas, edit, "Edit", click, hint, chosen=chosen, id=f"edit_pin:{number}")
            canvas.button(remove, "×", partial(held.unpin, pin), say("Remove it"), id=f"remove_pin:{number}")

    def draw_card(self, canvas: Canvas, area: FRect) -> None:
        held, camera = self._held, self._held.scene.camera
        if held.preview and not self._mistyped:
            self._card.draw(canvas, area, camera, held.table, held.preview)
        else:
            subject = box_around(canvas, camera, [held.trial.point], 20)
            odds_card.draw_clear_of(canvas, Preview("Template", warnings=(self._refusal(),)), subject, area)
