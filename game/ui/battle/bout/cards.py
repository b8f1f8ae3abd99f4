"""A fighter's card at the edge of the stage: its plaques, its state and its weapon."""

from collections.abc import Iterator

from pygame import FRect

from game.engine.contracts.bouts import BoutView, FighterView
from game.engine.ruleset import rules_of
from game.engine.table import Table
from game.rules.tactics.systems.position import in_fight
from game.ui.battle.bout.stage import Corner
from game.ui.battle.bout.tokens import draw_plaque
from game.ui.board.effects import Effects
from game.ui.kit import art, palette
from game.ui.kit.canvas import Canvas, say
from game.ui.kit.layout import columns
from game.ui.panels.figure import draw_meter

_ROOMY, _CRAMPED = 200, 100
_MEANINGS = {
    "Fitness": "Combat Fitness, from Vigor, Smarts and Spirit. The die of a pass, and the most passes.",
    "Threshold": "The secret guard. A foe's pool is only the Advantage that it has over this.",
    "Advantage": "The secret total of the passes. What it has over the foe's Threshold becomes the pool.",
}


def draw_card(canvas: Canvas, table: Table, view: BoutView | None, corner: Corner, effects: Effects) -> None:
    box, who, fighter = corner.card, corner.who, corner.fighter
    roomy, cramped, profile = box.height >= _ROOMY, box.height < _CRAMPED, rules_of(table).profile(table, who)
    if fighter is None:
        box = box.move_to(height=min(box.height, 88))
    canvas.plate(
        box,
        art.mixed(palette.NIGHT, corner.colour, 0.1) + "eb",
        art.mixed(corner.colour, "#000000", 0.3),
        0.05,
    )
    sheet = "\n".join(": ".join(filter(None, line)) for line in (*profile.stats, *profile.lines))
    canvas.hotspot(box, tip=say(table.name(who), f"{profile.subtitle}\n{sheet}"))
    inner, y = box.inflate(-20, 0), box.top + (20 if roomy else 13)
    colour = palette.TEXT if in_fight(table, who) else palette.FAINT
    canvas.text(
        table.name(who),
        (inner.left, y),
        19 if roomy else 14,
        colour,
        True,
        room=inner.width - 50 * (not roomy),
    )
    y += 26 * roomy
    left = inner.left if roomy else inner.right - 44
    with canvas.clipped(inner):
        for meter in filter(None, profile.meters if roomy else [rules_of(table).status(table, who).wounds]):
            left = draw_meter(canvas, meter, left, y) + 10 if meter.size else left
    y += 14 if roomy else 11
    if fighter and view:
        height = 76 if roomy else max(16, box.bottom - y - 4) if cramped else 54
        _draw_plaques(canvas, FRect(inner.left, y, inner.width, height), view, fighter, corner, effects)
        y += height + 5
    if not cramped:
        _draw_tags(
            canvas,
            FRect(inner.left, y, inner.width, 42 if roomy else min(20, box.bottom - y)),
            table,
            view,
            corner,
        )
    listed = int((box.bottom - y - 50) // 20) * roomy
    if fighter and listed < 2 and box.bottom - y > 40:
        facts = [
            (fighter.art, ""),
            (str(fighter.damage), "damage"),
            *((name, value.split()[0]) for name, value in profile.stats if name == "Toughness"),
        ]
        line = " · ".join(" ".join(fact).strip() for fact in facts)
        canvas.text(line, (inner.left, box.bottom - 13), 11, palette.MUTED, room=inner.width + 6)
    elif fighter and listed > 0:
        facts = [
            ("Martial Art", fighter.art),
            (fighter.weapon, f"{fighter.damage} damage"),
            ("Style", ", ".join(style.split()[0] for style in fighter.styles) or "None"),
            *(stat for stat in profile.stats if stat[0] in ("Parry", "Toughness")),
        ]
        for number, (label, value) in enumerate(facts[:listed]):
            row = FRect(inner.left, y + 47 + 20 * number, inner.width, 20)
            canvas.fill(row.move_to(height=1), "#ffe9c018")
            end = canvas.text(value, row.midright, 12, palette.TEXT, True, "midright", 130)
            canvas.text(label, row.midleft, 12, palette.MUTED, room=end.left - row.left - 6)


def _draw_plaques(
    canvas: Canvas, row: FRect, view: BoutView, fighter: FighterView, corner: Corner, effects: Effects
) -> None:
    unset = view.phase == "threshold"
    values = {
        "Fitness": str(fighter.fitness),
        "Threshold": None if fighter.threshold is None else str(fighter.threshold),
        "Advantage": "" if unset else None if fighter.advantage is None else str(fighter.advantage),
    }
    caption = 16 * (row.height > 44)
    for spot, (label, value) in zip(columns(row, 3, 6), values.items(), strict=True):
        turned = effects.progress((label.lower(), corner.who))
        draw_plaque(canvas, spot.move_to(height=spot.height - caption), value, corner.colour, turned)
        if caption:
            canvas.text(label, (spot.centerx, spot.bottom - 7), 11, palette.MUTED, anchor="center")
        state = "face down" if value is None else value or "none yet"
        sums = f" ({' + '.join(map(str, fighter.rolls))})" if label == "Advantage" and fighter.rolls else ""
        tip = say(f"{label}: {state}{sums}", _MEANINGS[label])
        canvas.hotspot(spot, f"secret:{corner.who}", tip=tip, label=f"{corner.who} {label}: {state}")


def _tags(table: Table, view: BoutView | None, corner: Corner) -> Iterator[tuple[str, str, str]]:
    """A fighter's tags, each with its colour and its meaning."""
    fighter = corner.fighter
    if not in_fight(table, corner.who):
        yield "Out of the fight", palette.HARM, ""
        return
    if view and view.initiative == corner.who:
        yield "Initiative", palette.GOLD, "It began with the largest pool, and so chooses last."
    for badge in rules_of(table).status(table, corner.who).badges:
        yield badge.label, palette.BAD, badge.meaning
    if not (fighter and view):
        return
    if fighter.exposed:
        yield "Caught bluffing", palette.HARM, "Its Threshold and its pool are the lower for it."
    elif fighter.bluffing:
        yield "Bluffing", "#c98bff", "Its Threshold came from Bluff. A foe who checks may see through it."
    if view.phase == "passes" and fighter.pool is None:
        left = fighter.rolls_left
        yield f"{left} roll{'s' * (left != 1)} left", palette.MUTED, "Each pass adds one to its Advantage."
    if fighter.engaged_by:
        yield (
            "Engaged",
            palette.MUTED,
            f"{table.name(fighter.engaged_by)} paid to keep it from a free strike.",
        )
    if fighter.struck:
        yield "Has struck", palette.MUTED, "It had a free strike, and takes no part in the exchanges."


def _draw_tags(canvas: Canvas, box: FRect, table: Table, view: BoutView | None, corner: Corner) -> None:
    spot = FRect(box.left - 4, box.top, 0, 18)
    for label, colour, meaning in _tags(table, view, corner):
        spot = FRect(spot.right + 4, spot.top, canvas.width(label, 11, True) + 14, 18)
        if spot.right > box.right:
            spot.topleft = box.left, spot.top + 21
        if spot.bottom > box.bottom:
            return
        canvas.plate(spot, art.mixed(palette.NIGHT, colour, 0.22), art.mixed(palette.NIGHT, colour, 0.7))
        canvas.text(label, spot.center, 11, colour, True, "center")
        canvas.hotspot(spot, f"badge:{corner.who}", tip=say(label, meaning), label=f"{corner.who} {label}")
