"""The panel for the figures that are selected on the GM's table."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.content.editing import figure_edits as edits
from game.content.editing.drafts import Draft
from game.content.library.file_format import StartingValue
from game.ui.editor.editing import EditHost, side_rows
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, Field, say
from game.ui.kit.layout import Rows
from game.ui.kit.widgets import button, heading, stepper


class Selection(NamedTuple):
    """The selected figures, and the Figures tool's commands for them."""

    scene: EditHost
    figures: list[str]
    clear: Callable[[], None]
    duplicate: Callable[[], None]
    delete: Callable[[], None]
    choose_token: Callable[[], None]

    @property
    def draft(self) -> Draft:
        return self.scene.sandbox.draft


def _shared(values: Iterable[str]) -> str:
    first, *others = set(values)
    return "" if others else first


def draw_selection(canvas: Canvas, rows: Rows, selection: Selection) -> None:
    scene, chosen = selection.scene, selection.figures
    recruits = [selection.draft.recruit(who) for who in chosen]
    _draw_title(canvas, rows.take(52), selection)
    if len(chosen) == 1:
        typed = next(table for table in selection.draft.tables("figure") if table["id"] == chosen[0]).get(
            "name", ""
        )

        def rename(name: str) -> None:
            scene.revise(("name", chosen), lambda draft: edits.set_keys(draft, chosen, name=name))

        canvas.field(rows.take(30), Field("Give it a name", typed, rename, id="figure_name"), 13)
    heading(canvas, rows.take(16, 2), "Side")
    side = _shared(one.side for one in recruits)
    side_rows(
        canvas,
        rows,
        selection.draft.scenario.setup,
        side,
        lambda side: scene.edit(edits.set_side, chosen, side),
    )
    due, row = min(one.arrives for one in recruits), rows.take(26, 3)
    stepper(
        canvas,
        row,
        "Arrives in round",
        due,
        range(1, 100),
        lambda n: scene.edit(edits.set_arrival, chosen, n),
        id="arrives",
    )
    heading(canvas, rows.take(16, 2), "Starts the fight with")
    file_format = selection.draft.file_format
    for alike in zip(*(file_format.starts(one.character) for one in recruits), strict=True):
        if alike[0].label:
            _draw_start(canvas, rows.take(26, 3), selection, alike)
    names = (*file_format.conditions, *file_format.flags)
    for spot, name in zip(rows.grid(len(names), 3, 26, 3), names, strict=True):
        on = all(name in one.conditions for one in recruits)
        click = partial(scene.edit, edits.set_condition, chosen, name, not on)
        canvas.button(spot, name.title(), click, chosen=on, size=11, id=f"condition:{name}")
    rows.skip(9)
    _draw_commands(canvas, rows, selection)


def _draw_start(canvas: Canvas, row: FRect, selection: Selection, alike: Sequence[StartingValue]) -> None:
    """Draws a stepper for one starting value. `alike` holds its limits for each selected figure."""
    key, recruits = alike[0].key, map(selection.draft.recruit, selection.figures)
    values = [one.state.get(key, start.usual) for one, start in zip(recruits, alike, strict=True)]
    allowed = range(max(start.least for start in alike), min(start.most for start in alike) + 1)

    def put(value: int) -> None:
        usual = all(start.usual == value for start in alike)
        selection.scene.edit(edits.set_keys, selection.figures, **{key: None if usual else value})

    shown = f"{min(values)}–{max(values)}" if min(values) < max(values) else ""
    stepper(canvas, row, alike[0].label, min(values), allowed, put, shown, id=f"start:{key}")


def _draw_title(canvas: Canvas, row: FRect, selection: Selection) -> None:
    recruits = [selection.draft.recruit(who) for who in selection.figures]
    first, count = recruits[0], len(recruits)
    canvas.image(
        art.base(palette.livery(selection.draft.scenario.setup, first.side), canvas.px(40)),
        (row.left + 22, row.top + 30),
    )
    canvas.image(art.miniature(first.character.miniature, canvas.px(53)), (row.left + 22, row.top + 24))
    left, room = row.left + 54, row.width - 128
    canvas.text(
        first.name if count == 1 else f"{count} figures", (left, row.top + 16), 16, bold=True, room=room
    )
    kind = _shared(one.character.name for one in recruits)
    rank = _shared(selection.draft.file_format.rank(one.character) for one in recruits)
    note = " · ".join(
        filter(
            None,
            (kind * (count > 1 or kind != first.name), rank, _shared(one.group or "" for one in recruits)),
        )
    )
    canvas.text(note, (left, row.top + 37), 12, palette.MUTED, room=row.width - 54)
    tip = say("Library", "Lets go of the selection, to add more figures.")
    canvas.button(
        FRect(row.right - 70, row.top + 2, 70, 26),
        "‹ Library",
        selection.clear,
        tip,
        size=12,
        id="back_to_library",
    )


def _draw_commands(canvas: Canvas, rows: Rows, selection: Selection) -> None:
    scene, chosen = selection.scene, selection.figures
    tables = [table for table in selection.draft.tables("figure") if table["id"] in chosen]
    edit = partial(scene.edit, edits.set_keys, chosen)
    duplicate, delete, group, ungroup, picture, miniature = rows.grid(6, 2, 30)
    button(canvas, duplicate, "Duplicate", selection.duplicate, "Ctrl+D", id="duplicate")
    button(canvas, delete, "Delete", selection.delete, "The Delete key", id="delete")
    hint = "A group acts together. Double-click one of it to select them all."
    why_not = "Select two or more: drag a box, or hold Shift." if len(chosen) < 2 else ""
    button(canvas, group, "Group", partial(scene.edit, edits.group, chosen), hint, why_not, id="group")
    why_not = "" if any("group" in table or "leader" in table for table in tables) else "None is in a group."
    button(canvas, ungroup, "Ungroup", partial(edit, group=None, leader=None), "", why_not, id="ungroup")
    hint = "Shows your picture in place of the miniature. Dropping one on the window works too."
    button(canvas, picture, "Own picture…", selection.choose_token, hint, id="own_picture")
    hint = "Goes back to the character's miniature."
    why_not = "" if any("token" in table for table in tables) else "It is shown already."
    button(canvas, miniature, "Miniature", partial(edit, token=None), hint, why_not, id="miniature")
