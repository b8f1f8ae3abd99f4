"""The GM's panel. The rule set supplies its controls."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.dice.notation import signed
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.model.components import Figure, Out
from game.rules.tactics.gm.overrides import BringBack, Flip, Override, Remove, Rule, TurnDial
from game.rules.tactics.gm.rulings import Ruling, ruling_on
from game.rules.tactics.systems.position import is_decoy
from game.ui.editor.editing import choose_side
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas
from game.ui.kit.layout import Rows, columns
from game.ui.kit.widgets import Scroller, button, heading, one_of, panel_rows, stepper, switch
from game.ui.panels.library import LibraryPanel

FIGURE, ROLLS, ADD, FALLEN = "figure", "rolls", "add", "out"
_ACROSS, _BONUSES, _TARGETS = 3, range(-20, 21), range(1, 51)


class RefereePanel:
    def __init__(
        self,
        table: Callable[[], Table],
        library: LibraryPanel,
        make: Callable[[Override], None],
        take_back: Callable[[], None],
    ) -> None:
        self._table, self._library, self._make, self._take_back = table, library, make, take_back
        self.tab, self.side = FIGURE, table().setup.sides[-1].id
        self._roll = rules_of(table()).referee.rolls[0].key
        self._lasting, self._scroller = False, Scroller()

    def draw(self, canvas: Canvas, box: FRect, who: str | None, last_roll: str | None) -> None:
        """`who` is the chosen figure, and `last_roll` names the roll that can be undone."""
        rows, table = panel_rows(box), self._table()
        hint = f"Goes back to before “{last_roll}”." if last_roll else ""
        why_not = "" if last_roll else "Nothing has been rolled or drawn since the battle was opened."
        button(
            canvas, rows.take(28), "Undo past a roll", self._take_back, hint, why_not, size=13, id="undo_roll"
        )
        tabs = [(tab.title(), tab) for tab in (FIGURE, ROLLS, ADD, FALLEN)]
        one_of(canvas, rows.take(28, 8), tabs, self.tab, partial(setattr, self, "tab"), id="gm_tab")
        if self.tab == ADD:
            heading(canvas, rows.take(16), "Reinforcements for")
            choose_side(canvas, rows.take(28), table.setup, self.side, partial(setattr, self, "side"))
            self._library.draw(canvas, rows.rest, palette.livery(table.setup, self.side), table.rules.id)
        elif self.tab == FALLEN:
            self._draw_fallen(canvas, rows)
        elif who:
            self._draw_name(canvas, rows.take(36), who)
            (self._draw_figure if self.tab == FIGURE else self._draw_rolls)(canvas, rows, who)
        else:
            canvas.paragraph("Click a figure.", rows.rest.topleft, rows.rest.width, 13, palette.MUTED)

    def _button(
        self,
        canvas: Canvas,
        spot: FRect,
        label: str,
        override: Override,
        hint: str,
        on: bool = False,
        *,
        id: str,
    ) -> None:
        why_not = override.refusal(self._table())
        button(canvas, spot, label, partial(self._make, override), hint, why_not, on, 11, id=id)

    def _draw_name(self, canvas: Canvas, row: FRect, who: str) -> None:
        table = self._table()
        figure, out = table.world.get(who, Figure), table.world.find(who, Out)
        canvas.image(art.miniature(figure.miniature, canvas.px(38)), (row.left + 17, row.centery))
        left, room = row.left + 42, row.width - 42
        canvas.text(figure.name, (left, row.top + 10), 15, bold=True, room=room)
        note = " · ".join((table.side(who).name, *([out.reason] if out else [])))
        canvas.text(
            note, (left, row.top + 27), 11, palette.livery(table.setup, figure.side).colour, room=room
        )

    def _draw_figure(self, canvas: Canvas, rows: Rows, who: str) -> None:
        table = self._table()
        for dial in rules_of(table).referee.dials(table, who):
            change = partial(self._turn, who, dial.key)
            stepper(
                canvas, rows.take(25, 3), dial.label, dial.value, dial.allowed, change, id=f"dial:{dial.key}"
            )
        rows.skip(5)
        toggles = rules_of(table).referee.toggles(table, who)
        for spot, toggle in zip(rows.grid(len(toggles), _ACROSS, 26, 3), toggles, strict=True):
            self._button(
                canvas,
                spot,
                toggle.label,
                Flip(who, toggle.key),
                toggle.meaning,
                toggle.on,
                id=f"toggle:{toggle.key}",
            )
        rows.skip(5)
        remove, back = columns(rows.take(28), 2)
        self._button(
            canvas,
            remove,
            "Remove",
            Remove(who),
            "Takes it off the table. The Out tab keeps it.",
            id="remove",
        )
        self._button(
            canvas, back, "Bring back", BringBack(who), "Puts it back in the fight.", id="bring_back"
        )

    def _turn(self, who: str, key: str, value: int) -> None:
        self._make(TurnDial(who, key, value))

    def _draw_rolls(self, canvas: Canvas, rows: Rows, who: str) -> None:
        table = self._table()
        kind = next(each for each in rules_of(table).referee.rolls if each.key == self._roll)
        kinds = [
            (each.label[:1].upper() + each.label[1:], each.key) for each in rules_of(table).referee.rolls
        ]
        one_of(
            canvas,
            rows.take(28, 10),
            kinds,
            kind.key,
            partial(setattr, self, "_roll"),
            "Which of its rolls.",
            id="roll",
        )
        ruling = ruling_on(table, who, kind.key)
        ruling = ruling if ruling else Ruling(kind.key, lasting=self._lasting)

        def rule(field: str, value: object) -> None:
            changed = replace(ruling, used=False, **{field: value})
            self._lasting = changed.lasting
            if changed or ruling:
                self._make(Rule(who, changed))

        name, hint = table.rules.words.target
        bonus, target = ruling.bonus, ruling.target
        stepper(
            canvas,
            rows.take(26),
            "Modifier",
            bonus,
            _BONUSES,
            partial(rule, "bonus"),
            signed(bonus),
            id="modifier",
        )
        if kind.target is not None:
            fix = partial(rule, "target", kind.target if target is None else None)
            switch(
                canvas,
                rows.take(26),
                f"Set the {name}",
                target is not None,
                lambda _: fix(),
                hint,
                id="set_target",
            )
        if target is not None:
            stepper(canvas, rows.take(26), name, target, _TARGETS, partial(rule, "target"), id="target")
        spans = (("Next roll", False), ("Until cleared", True))
        one_of(canvas, rows.take(28), spans, ruling.lasting, partial(rule, "lasting"), id="lasting")
        clear = partial(self._make, Rule(who, Ruling(kind.key)))
        why_not = "" if ruling else "There is no ruling on these rolls."
        button(canvas, rows.take(28, 8), "Clear", clear, why_not=why_not, id="clear_ruling")
        note = (
            "It shows in the odds and the log. For a roll just made, undo past it first: the same dice fall."
        )
        canvas.paragraph(note, rows.rest.topleft, rows.rest.width, 12, palette.MUTED)

    def _draw_fallen(self, canvas: Canvas, rows: Rows) -> None:
        table = self._table()
        fallen = [who for who, _ in table.world.each(Out) if not is_decoy(table, who)]
        if not fallen:
            canvas.paragraph(
                "Nobody is out of the fight.", rows.rest.topleft, rows.rest.width, 13, palette.MUTED
            )
        for row, who in self._scroller.rows(canvas, rows.rest, fallen, 42):
            name, spot = columns(row.move_to(height=36), [None, 84])
            self._draw_name(canvas, name, who)
            self._button(
                canvas,
                spot.inflate(0, -8),
                "Bring back",
                BringBack(who),
                "Puts it back in the fight.",
                id="bring_back",
            )
